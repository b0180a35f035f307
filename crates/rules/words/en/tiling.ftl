tile = { $noun ->
    [rectangle] rectangle
   *[piece] piece
}
in-one-tile = { $cell } belongs to exactly one { tile }
clue-takes = the clue at { $owner } takes { $value }
    .not = the clue at { $owner } cannot take { $value }

common-cells = A cell that all of a clue's placements cover is lost to the other clues.
all-tiles-cover = every { tile } left for the clue at { $owner } covers { $cell }
only-clue-reaches = only the clue at { $owner } can still reach { $cell }
