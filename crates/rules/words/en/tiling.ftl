tile = { $noun ->
    [rectangle] rectangle
   *[piece] piece
}
in-one-tile = { $cell } belongs to exactly one { tile }
    .on = { $result }: no other { tile } can still cover { $cell }
    .off = { $result }: { $cell } is already taken
    .broken = { $cell } cannot lie in exactly one { tile }
clue-takes = the clue at { $owner } takes { $value }
    .not = the clue at { $owner } cannot take { $value }

common-cells = A cell that all of a clue's placements cover is lost to the other clues.
    .name = common cells
all-tiles-cover = every { tile } left for the clue at { $owner } covers { $cell }
    .off = every { tile } left for the clue at { $owner } covers { $cell }, so no other clue can use that cell
    .broken = { $cell } is taken, though every { tile } left for the clue at { $owner } covers it
only-clue-reaches = only the clue at { $owner } can still reach { $cell }
    .off = only the clue at { $owner } can still reach { $cell }, so it must cover that cell
    .broken = no clue can reach { $cell }

border-inside-region = the border at { $edge } lies inside a region

rectangles = Cut the whole grid along its lines into rectangles.
    .name = covering every cell
region-turns = a region turns a corner at { $corner }
border-stops = a border stops at { $corner }

one-clue-a-rectangle = Each rectangle has exactly one clue.
    .name = one clue a rectangle
region-has-two-clues = { $a } and { $b } are clues of one region
region-has-no-clue = the region of { $cell } has no clue
clue-has-choices = the { $clue } at { $cell } has { $choices } to choose from
    .on = { $result }: the { $clue } has no other way left to lie
    .broken = the { $clue } at { $cell } has no way left to lie
rectangle-count = { count } rectangle{ s }

stranded-cell = A placement is out if it leaves a cell that no clue can still reach.
    .name = a stranded cell
    .step = { $result }, or nothing could cover { $anchor }

borders-of-rectangles = the borders are those of the rectangles
    .on = { $result }: no rectangle that still fits has the cells on both sides
    .off = { $result }: the only rectangles that still fit there lie across { them }
    .broken = no rectangles that still fit agree with the borders near { $anchor }
