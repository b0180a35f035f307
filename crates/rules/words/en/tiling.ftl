tile = { $noun ->
    [rectangle] rectangle
   *[piece] piece
}
in-one-tile = { $cell } belongs to exactly one { tile }
clue-takes = the clue at { $owner } takes { $value }
    .not = the clue at { $owner } cannot take { $value }

common-cells = A cell that all of a clue's placements cover is lost to the other clues.
    .name = common cells
all-tiles-cover = every { tile } left for the clue at { $owner } covers { $cell }
only-clue-reaches = only the clue at { $owner } can still reach { $cell }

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
rectangle-count = { count } rectangle{ s }
