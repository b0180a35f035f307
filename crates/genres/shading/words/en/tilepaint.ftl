tilepaint-notes = A count may be missing. A clue cell inside the grid belongs to no tile. puzz.link misreads a count of 16 or more above the grid when it comes in a link, but not in a pzprv3 file.

tilepaint-counts-margin = the clue `{ $clue }` at { $cell } counts the margin; write `3\` above the grid and `\3` beside it
tilepaint-a-count = a count or `.`
tilepaint-plain-picture = the picture needs both dark and light cells at this size

tilepaint-tile = Shade each tile completely or not at all.
    .name = whole tiles
tilepaint-split = { $a } is shaded, and { $b } of the same tile is not
tilepaint-one-stroke = a tile is shaded completely or not at all
    .broken = the tile of { $subject } must be both shaded and unshaded

tilepaint-count = A clue counts the shaded cells to its right or below it, as far as the next clue cell or the frame.
    .name = the lines' counts
tilepaint-below = the line below { $cell }
tilepaint-right-of = the line to the right of { $cell }
tilepaint-line-has = { $line } has { shaded-cells }, in whole tiles
    .on = { $result }: { $line } cannot reach its { $count } if any tile here is left out
    .off = { $result }: any tile here would take { $line } past its { $count }
    .mixed = { $result }: whole tiles make the { $count } of { $line } in no other way
    .broken = { $line } cannot have exactly { shaded-cells }
tilepaint-sums = Only some selections of a line's tiles add up to its clue.
    .name = adding up tiles
tilepaint-few-ways = the tiles left in { $line } have few ways to make its { $count }
    .on = { tilepaint-few-ways-so }
    .off = { tilepaint-few-ways-so }
    .broken = no choice of tiles in { $line } adds up to { $count }
tilepaint-few-ways-so = { $result }: otherwise no choice of tiles in { $line } adds up to { $count }
tilepaint-difference = Tiles that two nearby lines share alike cancel, and the rest make up the difference.
    .name = comparing two lines
tilepaint-differ = the tiles in which { $line } and { $next } differ must make the difference between { $count } and { $other }
    .on = { tilepaint-differ-so }
    .off = { tilepaint-differ-so }
    .broken = the tiles in which { $line } and { $next } differ cannot make { $count } against { $other }
tilepaint-differ-so = { $result }: otherwise { $line } and { $next }, their shared tiles aside, cannot differ as { $count } and { $other } do
