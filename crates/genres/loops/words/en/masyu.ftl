masyu-notes = In text, `o` is a white pearl and `*` a black one. Each arm of a black pearl is at least two segments long, and may turn where the second ends. A board with no line is not a solution.

masyu-loop = Draw exactly one loop through the centres of cells.
masyu-white = The loop runs straight through every white pearl, and turns in the cell before it, the cell after it, or both.
masyu-black = The loop turns at every black pearl, and runs straight through the cell before it and the cell after it.
masyu-unknown = The loop visits every `?`.
masyu-every-cell = In the variant `full`, the loop visits every cell.
masyu-pearls = the pearls
masyu-turns-at-white = the loop turns at the white pearl { $cell }
masyu-no-turn-by-white = the loop turns on neither side of the white pearl { $cell }
masyu-white-at = the loop runs straight through the white pearl { $cell } and turns next to it
masyu-straight-at-black = the loop runs straight through the black pearl { $cell }
masyu-short-arm = the loop does not run straight through { $next }, next to the black pearl { $cell }
masyu-black-at = the loop turns at the black pearl { $cell } with two straight arms
masyu-unknown-at = the loop must visit the `?` at { $cell }
masyu-odd-board = no loop visits an odd number of cells; make one side even
