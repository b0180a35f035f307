goishi-hiroi-notes = Any stone may be first, and there is at least one. Empty and cleared points are passed over. An order and its reverse are two solutions, so stones in a symmetric pattern never make a unique puzzle.
    .task = `o` is a stone. Any stone may be first. Empty and cleared points are passed over.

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

goishi-hiroi-step = { $rule }
    .on = { $result }: { $reason }
    .off = { $result }: { $reason }
    .broken = { $reason }
goishi-hiroi-notes-agree = the moves and the order so far must agree
    .broken = the moves found so far contradict each other at { $subject }

goishi-hiroi-each-once = Pick up every stone once, and number the stones in that order.
    .name = the order of the moves
goishi-hiroi-no-stone = the board has no stone
goishi-hiroi-left-lying = the stone at { $stone } is not picked up
goishi-hiroi-one-end = exactly one stone is { goishi-hiroi-first-or-last }
    .on = { $result }: no other stone can be { goishi-hiroi-first-or-last }
    .off = { $result }: { $anchor } is { goishi-hiroi-first-or-last }
    .broken = the path cannot have exactly one { goishi-hiroi-first-or-last } stone
goishi-hiroi-first-or-last = { $is_first ->
    [yes] first
   *[no] last
}
goishi-hiroi-two-ends = the path has two ends
    .on = { $result }: the path needs two ends, and no other stone is left
    .off = { $result }: the path already has its two ends
    .broken = the path cannot have exactly two ends
goishi-hiroi-one-path = one path joins all the stones
    .on = { $result }: otherwise some stones would be cut off from the rest
    .off = { $result }: such a move would close a ring
    .broken = the moves { $remark ->
        [none] close a ring
       *[other] cannot join all the stones
    }

goishi-hiroi-nothing-between = no stone is picked up between the two stones of a move
goishi-hiroi-shares-order = { $order }, and a move joins { $a } and { $b }
goishi-hiroi-share-orders = nothing goes between { $a } and { $b }, which a move joins
goishi-hiroi-both = a stone comes between them, as { $notes }
goishi-hiroi-comes-between = a stone comes between { $a } and { $b }, which a move joins

goishi-hiroi-next-number = each move leads to the next number
goishi-hiroi-leads = a move leads from { $from } to { $to }
goishi-hiroi-leads-on = a move leads to it from the { $number } at { $from }
goishi-hiroi-leads-up = a move leads from it to the { $number } at { $to }
goishi-hiroi-consecutive = { $to } has the next number after { $from }
goishi-hiroi-would-skip = { $to } cannot have the next number after { $from }
goishi-hiroi-skips = the move from { $from } to { $to } does not lead to the next number

goishi-hiroi-nearest = A move runs along a row or column to the nearest stone still lying there.
    .name = stones in the way
goishi-hiroi-not-in-line = { $from } and { $to } are not in one row or column
goishi-hiroi-jumps = the move from { $from } to { $to } jumps over { $over }
goishi-hiroi-needs-gone = a move between { $a } and { $b } needs { $over } to be gone
goishi-hiroi-passes-over = the move between { $a } and { $b } passes over { $over }
goishi-hiroi-in-the-way = { $over } would still be in the way
goishi-hiroi-still-lies = { $over } is still in the way between { $a } and { $b }
goishi-hiroi-joins-or-passes = a move on that side of { $from } joins { $to } or needs it to be gone
goishi-hiroi-stops-at = { $from } has a move on the side of { $to }, which is still there
goishi-hiroi-goes-past = the move on that side of { $from } passes over { $to }
goishi-hiroi-neither = { $is_broken ->
    [yes] the move on that side of { $from }
   *[no] such a move
} can neither join { $to } nor pass over it

goishi-hiroi-no-reversal = A move never reverses the direction of the one before.
    .name = the ways in and out of a stone
goishi-hiroi-turns-back = the path turns back at { $stone }
goishi-hiroi-passes = the path passes { $stone } without turning back, or ends there
goishi-hiroi-one-side = moves can meet { $stone } from only one side, and may not turn back
goishi-hiroi-needs-moves = { $stone } is { $ends ->
    [yes] an end with only one side left
   *[no] not an end, and has only two sides left
}
goishi-hiroi-has-moves = { $stone } { $ends ->
    [yes] is an end and already has its move
   *[no] already has moves on two sides
}
goishi-hiroi-would-turn-back = a second move on that side of { $stone } would turn back
goishi-hiroi-cannot-pass = { $stone } cannot have { $ends ->
    [yes] just the one move of an end
   *[no] one move on each of two sides
}
goishi-hiroi-along = the moves along { $line } must serve each of its stones without turning back
    .on = { $result }: otherwise the moves along { $line } would turn back or leave a stone short
    .off = { $result }: otherwise the moves along { $line } would turn back or leave a stone short
    .broken = the stones of { $line } cannot all get their moves without turning back
