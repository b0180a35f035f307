slalom-notes = In text, `o` is the circle, `|` and `-` are cells of gates, and `#`, `#3` and `3>` are black cells. A number belongs to the gate that its arrow points at. Without arrows, a gate with the same number at both ends takes it, and the other numbers go by elimination to gates that end at their cells. A number that fits no one gate is ignored. Gates without a number count in the order too, and the circle shows how many gates there are.
    .task = `o` is the circle. A column of `|` is one upright gate, which the loop crosses from side to side in one of its cells. A row of `-` is one level gate, which it crosses upwards or downwards. `#` is a black cell. `#3` is a black cell that gives the number 3 to a gate that ends at it, and `3>` one that gives it to the gate on its right (`^`, `v` and `<`: above, below, on its left). Gates without a number count in the order too.

slalom-loop = Draw exactly one loop through the centres of white cells.
    .name = the single loop
slalom-no-start = a Slalom needs a start circle, `o`
slalom-two-starts = { $first } and { $second } are both starts, and a Slalom has one
slalom-start = The loop passes through the circle.
    .name = the circle
slalom-start-at = the loop passes through the circle at { $cell }
    .on = { $result }: the loop passes through the circle at { $cell }, which has only two ways left
    .broken = the loop cannot pass through the circle at { $cell }
slalom-gate = The loop crosses every dashed gate exactly once, straight and at right angles.
    .name = the gates
slalom-misses = the loop misses the gate at { $cell }
slalom-crosses-again = the loop crosses the gate at { $cell } again
slalom-through-gate = the loop crosses the gate at { $cell } exactly once
    .on = { $result }: the gate at { $cell } can be crossed nowhere else
    .off = { $result }: the loop already crosses the gate at { $cell }
    .broken = the loop cannot cross the gate at { $cell } exactly once

slalom-order = Going one way or the other from the circle, a gate with a number is that gate in the order of passing.
    .name = the order of the gates
slalom-same-hand = The inside of the loop stays on the same hand at every gate.
    .name = the inside on one hand
slalom-leg = From one gate to the next the loop finds a way that passes no other gate.
    .name = the way to the next gate
    .step = { $result }: otherwise { $count ->
        [0] { $broken }
       *[other] { $follows }, and { $broken }
    }
slalom-is-clockwise = the loop runs clockwise from { $subject }
    .not = the loop runs anticlockwise from { $subject }
slalom-is-downward = { $subject } { is } passed downward
    .not = { $subject } { is } passed upward
slalom-is-rightward = { $subject } { is } passed to the right
    .not = { $subject } { is } passed to the left
slalom-number-too-high = the gate at { $cell } has the number { $number }, and there are fewer gates
slalom-out-of-order = the loop reaches { $cell } out of order
slalom-numbers-once = the gates take the numbers 1 to { $last }, once each
slalom-first-and-last = the circle lies between gates { $last } and 1
slalom-keeps-hand = the inside stays on one hand at every gate
slalom-circle = the circle
slalom-gate-number = gate { $number }
slalom-needs-way = the loop needs a way from { $from } to { $to }
    .on = { $result }: no other way is left from { $from } to { $to }
    .broken = no way is left from { $from } to { $to }
slalom-gate-is = { $cell } is gate { $number }

slalom-number-has-no-post = a gate's number is above { $most }, or there is no black cell at its ends to write the number on
slalom-number-or-gap = a gate's number or a gap
slalom-cell-or-gap = a black cell, a gate or a gap
slalom-slash-and-start = `/` and the start
slalom-start-cell = the number of the start cell
slalom-start-is-taken = the link puts the start at { $cell }, a black cell or a gate
slalom-course = the course
slalom-course-entry = an entry for the course

slalom-no-fixed-cell = the circle has no cell that this symmetry leaves in place; make the sides odd
slalom-straight = the loop crosses the gate at { $cell } straight
    .on = { $result }: the line goes straight through the gate at { $cell }
    .off = { $result }: a line there could not go straight through the gate at { $cell }
    .broken = the line cannot go straight through the gate at { $cell }
slalom-needs-ways = each gate needs a way to the next
slalom-gaps-filled = unnumbered gates take the missing numbers
slalom-sequence = Read the gates along a piece of line. It cannot join another piece if the numbers would skip, or if an unnumbered gate would get a number that is taken.
    .name = the gates along a line
slalom-in-order = the gates must come in order
    .off = { $result }: it would put the gates out of order
    .broken = a piece of the line passes its gates out of order
slalom-wrong-order = the loop cannot pass { $order } in a row
    .off = { $result }: it would put { $order } in a row, against the numbers
slalom-unnumbered = { $count ->
    [1] the gate at { $cell }
   *[other] { count } unnumbered gates
}
