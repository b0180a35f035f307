tilepaint-notes = A count may be missing. A clue cell inside the grid belongs to no tile. puzz.link misreads a count of 16 or more above the grid when it comes in a link, but not in a pzprv3 file.

tilepaint-counts-margin = the clue `{ $clue }` at { $cell } counts the margin; write `3\` above the grid and `\3` beside it
tilepaint-a-count = a count or `.`
tilepaint-plain-picture = the picture needs both dark and light cells at this size

tilepaint-tile = Shade each tile completely or not at all.
tilepaint-split = { $a } is shaded, and { $b } of the same tile is not

tilepaint-count = A clue counts the shaded cells to its right or below it, as far as the next clue cell or the frame.
tilepaint-below = the line below { $cell }
tilepaint-right-of = the line to the right of { $cell }
tilepaint-line-has = { $line } has { shaded-cells }, in whole tiles
tilepaint-sums = Only some selections of a line's tiles add up to its clue.
tilepaint-few-ways = the tiles left in { $line } have few ways to make its { $count }
tilepaint-difference = Tiles that two nearby lines share alike cancel, and the rest make up the difference.
tilepaint-differ = the tiles in which { $line } and { $next } differ must make the difference between { $count } and { $other }
