slalom-notes = In text, `o` is the circle, `|` and `-` are cells of gates, and `#`, `#3` and `3>` are black cells. A number belongs to the gate that its arrow points at. Without arrows, a gate with the same number at both ends takes it, and the other numbers go by elimination to gates that end at their cells. A number that fits no one gate is ignored. Gates without a number count in the order too, and the circle shows how many gates there are.

slalom-loop = Draw exactly one loop through the centres of white cells.
slalom-no-start = a Slalom needs a start circle, `o`
slalom-two-starts = { $first } and { $second } are both starts, and a Slalom has one
slalom-start = The loop passes through the circle.
slalom-start-at = the loop passes through the circle at { $cell }
slalom-gate = The loop crosses every dashed gate exactly once, straight and at right angles.
slalom-misses = the loop misses the gate at { $cell }
slalom-crosses-again = the loop crosses the gate at { $cell } again
slalom-through-gate = the loop goes straight through the gate at { $cell } exactly once

slalom-order = Going one way or the other from the circle, a gate with a number is that gate in the order of passing.
slalom-same-hand = The inside of the loop stays on the same hand at every gate.
slalom-leg = From one gate to the next the loop finds a way that passes no other gate.
slalom-is-clockwise = { $subject } { is } the start of a clockwise loop
    .not = { $subject } { is } the start of an anticlockwise loop
slalom-is-downward = { $subject } { is } in a gate passed downward
    .not = { $subject } { is } in a gate passed upward
slalom-is-rightward = { $subject } { is } in a gate passed to the right
    .not = { $subject } { is } in a gate passed to the left
slalom-number-too-high = the gate at { $cell } has the number { $number }, and there are fewer gates
slalom-out-of-order = the loop reaches { $cell } out of order
slalom-numbers-once = the gates take the numbers 1 to { $last }, once each
slalom-count-changes = the count of gates passed changes only at a gate
slalom-first-and-last = the loop leaves the circle for gate 1 and comes back from gate { $last }
slalom-keeps-hand = the inside of the loop stays on the same hand at every gate
slalom-circle = the circle
slalom-gate-number = gate { $number }
slalom-needs-way = the loop needs a way from { $from } to { $to }
slalom-gate-is = the gate at { $cell } is number { $number }
slalom-gate-is-free = the gate at { $cell } takes a place in the order that no number has
slalom-one-gate-is = exactly one gate is number { $place }

slalom-number-has-no-post = a gate's number is above { $most }, or there is no black cell at its ends to write the number on
slalom-number-or-gap = a gate's number or a gap
slalom-cell-or-gap = a black cell, a gate or a gap
slalom-slash-and-start = `/` and the start
slalom-start-cell = the number of the start cell
slalom-start-is-taken = the link puts the start at { $cell }, a black cell or a gate
slalom-course = the course
slalom-course-entry = an entry for the course

slalom-no-fixed-cell = the circle has no cell that this symmetry leaves in place; make the sides odd
