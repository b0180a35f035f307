block-puzzle-notes = {"["}words] lists words of up to 300 symbols, and [grid] has a symbol in each cell, or `#` for a cell that is missing. A word may serve any number of pieces. Interpretation: that number may be zero.

block-puzzle-pieces = Cut the grid along its lines into connected pieces.
block-puzzle-stray-border = the border at { $edge } lies inside a region

block-puzzle-spelling = Each piece holds exactly the symbols of one listed word, in any order.
block-puzzle-no-word = the piece of { $cell } spells no word
block-puzzle-in-one-piece = { $cell } belongs to exactly one piece that spells a word
block-puzzle-make = { $cells } make one { $word }
    .not = { $cells } do not make one { $word }

## Reading and generating

block-puzzle-a-word = a word of at most { $longest_word } symbols, with no `#`, `.` or `[`
block-puzzle-a-symbol = one symbol or `#`
block-puzzle-label-apart = { $other } and { $first } have one label, and are not connected
