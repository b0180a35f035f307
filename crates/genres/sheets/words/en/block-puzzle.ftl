block-puzzle-notes = {"["}words] lists words of up to 300 symbols, and [grid] has a symbol in each cell, or `#` for a cell that is missing. A word may serve any number of pieces. Interpretation: that number may be zero.
    .task = {"["}words] lists the words, and [grid] has each cell's symbol, or `#` where a cell is missing. A word may serve any number of pieces, or none.

block-puzzle-pieces = Cut the grid along its lines into connected pieces.
    .name = cutting into pieces
block-puzzle-stray-border = the border at { $edge } lies inside a region

block-puzzle-spelling = Each piece holds exactly the symbols of one listed word, in any order.
    .name = the pieces that still fit
block-puzzle-no-word = the piece of { $cell } spells no word
block-puzzle-in-one-piece = { $cell } belongs to exactly one piece that spells a word
    .on = { $result }: no other piece that spells a word can still cover { $cell }
    .off = { $result }: { $cell } is already taken
    .broken = { $cell } cannot lie in exactly one piece that spells a word
block-puzzle-make = { $cells } make one { $word }
    .not = { $cells } do not make one { $word }

block-puzzle-borders = the borders are those of the pieces
    .on = { $result }: no piece that still fits has the cells on both sides
    .off = { $result }: the only pieces that still fit there lie across { them }
    .broken = no pieces that still fit agree with the borders near { $anchor }
block-puzzle-stranded = A border or a piece is wrong if it leaves a cell that no word can still use.
    .name = a stranded cell
    .step = { $result }, or no piece that spells a word could cover { $anchor }

## Reading and generating

block-puzzle-a-word = a word of at most { $longest_word } symbols, with no `#`, `.` or `[`
block-puzzle-a-symbol = one symbol or `#`
block-puzzle-label-apart = { $other } and { $first } have one label, and are not connected
