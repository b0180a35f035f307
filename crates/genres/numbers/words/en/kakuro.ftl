kakuro-notes = `[grid]` includes the clue row above and the clue column on the left, which the size does not count. `#` is a block with no sums. A sum of 0 counts as missing, and a sum with no run is ignored.
    .task = A cell with a `\` is black. In `12\7`, 12 is the sum of the run below it and 7 that of the run on its right, and either may be missing. Every `.` in the board is a white cell.

kakuro-a-sum = a sum
kakuro-filled = Every white cell gets a digit from 1 to 9.
    .name = crossing sums
kakuro-direction = { $dir ->
    [right] across
   *[down] down
}
kakuro-run = the run { kakuro-direction } from { $cell }
kakuro-clue = the { $sum } { kakuro-direction }

kakuro-distinct = No digit occurs twice in a run of white cells, across or down.
    .name = the rule against repeats
kakuro-no-repeat = no digit repeats in { $run }
    .broken = a digit repeats in { $run }

kakuro-sum = A run adds up to the clue just left of it or just above it.
    .name = completing sums
kakuro-wrong-sum = { $run } adds up to { $total } and needs { $sum }
kakuro-adds-up = { $run } adds up to { $sum }

## What a run allows. $rest is a run, or what remains of its sum.

kakuro-remaining = the remaining { $left } of { $run }
kakuro-range = { $low }–{ $high }
kakuro-only-ways = { $rest } can only be { $ways }
kakuro-takes-only = { $rest } takes only { $digits }
kakuro-so-far = { $total ->
    [0] { $run } has only one cell
   *[other] { $run } has { $total } so far, with one cell left
}
kakuro-in-every-way = { $rest } cannot be made without { kakuro-a-digit }
kakuro-a-digit = { $digit ->
    [8] an 8
   *[other] a { $digit }
}
kakuro-already-has = { $run } already has { $all }
kakuro-cannot-hold = { $rest } cannot hold { $any }
kakuro-barred = the sum{ s } { $is_down ->
    [yes] down
   *[no] across
} at { $cells } cannot take { kakuro-a-digit }
kakuro-lost-earlier = { $cells } lost the { $digit } earlier
kakuro-limit = { $cell } to { $digits }
kakuro-sum-limits = { $run } limits { $said }
kakuro-sums-limit = the crossing sums limit { $said }
kakuro-steps-limit = sums and notes limit { $said }
kakuro-takes-none = no digit suits { $cell }

## Plain steps

kakuro-cannot-make = { $run } at { $cell } must make its sum
    .broken = { $count ->
        [0] { $run } at { $cell } has the wrong total
        [1] { $run } at { $cell } needs { $left } in its last cell, which no unused digit gives
       *[other] { $run } at { $cell } needs { $left } in { cells }, which no unused digits make
    }
kakuro-last-cell = { $so_far }
    .on = { $so_far }, so { $result }
    .broken = { $run } needs { kakuro-a-digit } at { $cell }, yet { $objection }
kakuro-last-two = { $limits }
    .on = { $limits }, so to make { $run }, { $result }
    .broken = { $limits }, which leaves no way to make { $run }
kakuro-needed-digit = { $reasons }
    .on = { $reasons }, so { $result }
    .broken = { $reasons }, so the { $digit } has no place

## Techniques

kakuro-partner = When two cells are left to make a sum, each keeps only the digits whose partner the other can take.
    .name = partners in a sum
kakuro-partner-found = { $limits }
    .off = { $limits }, so to make { $rest }, { $result }
    .broken = { $limits }, so { $subject } cannot complete { $rest }
kakuro-pair = Two cells of a run with the same two candidates use those digits up.
    .name = a naked pair
kakuro-pair-found = { $cells } can only be { $digits }
    .off = { $cells } can only be { $digits }, which uses both up in { $run }, so { $result }
kakuro-extremes = The most that the other cells of a run can make sets the least that a cell can be, and the other way round.
    .name = highs and lows
kakuro-extremes-found = { $limits }
    .off = { $result }: { $limits }, so the other cells make at { $is_most ->
        [yes] most
       *[no] least
    } { $bound } of { $rest }
kakuro-misfit = A cell loses a digit if no way to make the sum with it suits the candidates of the other cells.
    .name = ways that do not fit
kakuro-misfit-found = { $limits }
    .off = { $result }: { $limits }, so { $rest } could not be made
