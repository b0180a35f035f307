gokigen-notes = The diagonals need not be connected, and the frame is no part of a loop. A `?` says nothing.

gokigen-filled = Draw one of its two diagonals in every cell.
gokigen-slant = { $subject } { is } slanted `\`
    .not = { $subject } { is } slanted `/`

gokigen-count = A number is how many diagonals end at its point.
gokigen-diagonals = { count } diagonal{ s }
gokigen-touched = the { $count } at { $point } is touched by { gokigen-diagonals }

gokigen-no-loop = The diagonals form no loop.
gokigen-loop = the diagonals form a loop through { $cell }
gokigen-must-not-close = the diagonals must not close a loop
