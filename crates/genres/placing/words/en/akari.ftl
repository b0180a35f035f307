akari-notes = A black cell with no number may have any number of bulbs beside it.

akari-bulb = { $subject } { is } given a bulb
    .not = { $subject } { is } left empty
akari-layer = the black cells and bulbs

akari-apart = Put bulbs in white cells. A bulb lights its row and column as far as a black cell, but never another bulb.
akari-bulbs-see = the bulbs at { $bulb } and { $other } light each other
akari-one-a-run = two bulbs in { $run } would light each other

akari-count = A number is how many bulbs share a side with its cell.
akari-bulbs = { count } bulb{ s }
akari-beside = the { $count } at { $cell } has { akari-bulbs } beside it

akari-lit = Every white cell is lit.
akari-dark = { $cell } is dark
akari-must-be-lit = { $cell } must be lit
