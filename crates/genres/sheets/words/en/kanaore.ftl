kanaore-notes = {"["}grid] has `.`, `#`, start numbers and given symbols. [words] has a number, a direction (`↑ ↓ ← →`, `^ v < >` or `up down left right`) and a word on each line. Interpretations: every cell must be used, and different routes that leave the same symbols in the same cells are one solution.
    .task = In [grid], a number is where that word starts, a letter is given, `.` is an empty cell and `#` a missing one. Each line of [words] has a word's number, the direction from its first symbol to its second, and the word.

kanaore-filled = Each cell holds one symbol.
    .name = the symbols that are left
kanaore-needs-a-symbol = { $cell } needs a symbol
    .on = { $result }: no other symbol is left for it
    .broken = no symbol is left for { $cell }

kanaore-route = Each word starts at its number, takes its first step along its arrow, and winds on through adjacent cells without using one twice. Words may share cells.
    .name = tracing the words
kanaore-untraced = { $word } cannot be traced from { $cell }
kanaore-letter = the { $symbol }{ $repeated ->
    [yes] {" "}(letter { $number })
   *[no] {""}
} of { $word }
kanaore-is-at = { $letter } is at { $cell }
    .not = { $letter } is not at { $cell }
kanaore-starts = { $word } starts at { $cell } and goes { $dir }
kanaore-goes-next = { $letter } goes next to { $before }
    .on = { $result }, the only way to keep { $letter } next to { $before }
    .broken = { $letter } has no place next to { $before }
kanaore-not-twice = { $word } cannot use { $cell } twice
    .broken = { $word } uses { $cell } twice
kanaore-listed = { $label }. { $word } ({ $dir })

kanaore-all-used = Every cell is used by at least one word.
    .name = using every cell
kanaore-none-passes = no word passes through { $cell }
kanaore-no-cover = the words cannot be traced so that they use every cell
kanaore-must-pass = some word must pass through { $cell }
    .on = { $result }: nothing else can still reach { $cell }
    .broken = no word can reach { $cell }

## Reading and generating

kanaore-a-line = a number, a direction and a word
kanaore-a-start = a number that is in the grid
kanaore-an-arrow = an arrow, or `up`, `down`, `left` or `right`
kanaore-a-word = one word of two or more symbols, with no `#` or `.`
kanaore-second-label = a second { $label } in the grid
kanaore-a-cell = `.`, `#`, a number or one symbol
kanaore-no-word-for = expected a word with the number { $label } in [words]
kanaore-too-few-words = these words are too few to fill { $size }; give more, or choose a smaller size
