goishi-hiroi-notes = Any stone may be first, and there is at least one. Empty and cleared points are passed over. An order and its reverse are two solutions, so stones in a symmetric pattern never make a unique puzzle.

goishi-hiroi-layer = the stones
goishi-hiroi-no-symmetry = symmetric stones always have a second solution; choose the symmetry `none`

goishi-hiroi-joins = a move joins { $a } and { $b }
    .not = no move joins { $a } and { $b }
goishi-hiroi-meets = a move meets { $cell } from the { goishi-hiroi-side }
    .not = no move meets { $cell } from the { goishi-hiroi-side }
goishi-hiroi-side = { $side ->
    [up] top
    [down] bottom
    [left] left
   *[right] right
}
goishi-hiroi-before = { $a } goes before { $b }
    .not = { $a } goes after { $b }
goishi-hiroi-end = { $subject } { is } at an end of the path
    .not = { $subject } { is } not at an end of the path

goishi-hiroi-each-once = Pick up every stone once, and number the stones in that order.
goishi-hiroi-no-stone = the board has no stone
goishi-hiroi-left-lying = the stone at { $stone } is not picked up
goishi-hiroi-one-end = exactly one stone is { $is_first ->
    [yes] first
   *[no] last
}
goishi-hiroi-two-ends = the path has two ends
goishi-hiroi-one-path = one path joins all the stones
goishi-hiroi-nothing-between = no stone is picked up between the two stones of a move
goishi-hiroi-next-number = each move leads to the next number

goishi-hiroi-nearest = A move runs along a row or column to the nearest stone still lying there.
goishi-hiroi-not-in-line = { $from } and { $to } are not in one row or column
goishi-hiroi-jumps = the move from { $from } to { $to } jumps over { $over }
goishi-hiroi-needs-gone = a move between { $a } and { $b } needs { $over } to be gone
goishi-hiroi-joins-or-passes = a move on that side of { $from } joins { $to } or needs it to be gone

goishi-hiroi-no-reversal = A move never reverses the direction of the one before.
goishi-hiroi-turns-back = the path turns back at { $stone }
goishi-hiroi-passes = the path passes { $stone } without turning back, or ends there
goishi-hiroi-along = the moves along { $line } must serve each of its stones without turning back
