hotaru-beam-notes = The size counts grid points. In text, `2>` is a circle with its dot on the right, and `?>` one with no number. A beam may come back to its own circle, and a circle may receive up to three. A circle with no dot (`?*`) sends no beam and its number says nothing, but it belongs to the network. A board with no line is not a solution.

hotaru-beam-beam = Each circle sends one beam from its dot along the grid lines, as far as the first circle it meets. There are no other lines.
hotaru-beam-no-beam = there is no beam
hotaru-beam-starts-at-no-dot = the line from { $a } to { $b } starts at no dot
hotaru-beam-dark-dot = no beam leaves the dot of { $cell }
hotaru-beam-leaves-dot = a beam leaves the dot of { $cell }
hotaru-beam-some-beam = there must be a beam
hotaru-beam-no-ring = a beam cannot close on itself between circles
hotaru-beam-from-a-dot = every line comes from a dot
hotaru-beam-line = Away from circles, a beam does not branch, stop, or cross or meet a beam.
hotaru-beam-passes = one beam enters { $cell } and leaves it, or none
hotaru-beam-arrival = A beam never ends on a dot.
hotaru-beam-dots-joined = the dots of { $a } and { $b } are joined
hotaru-beam-turns = A number is how many times its circle's beam turns.
hotaru-beam-wrong-turns = the beam from { $cell } has { count } turn{ s } and needs { $number }
hotaru-beam-network = The beams join all circles into one network.
hotaru-beam-cut-off = the circle at { $cell } is cut off from the one at { $other }
hotaru-beam-all-joined = all circles must be joined

hotaru-beam-reaches = the beam from { $cell } reaches a circle with { count } turn{ s }
hotaru-beam-beam-from = the beam from { $cell }
hotaru-beam-unnumbered-beam = a beam with no number
hotaru-beam-runs = { $beam } runs from { $cell } to { $next }
    .not = { $beam } does not run from { $cell } to { $next }
hotaru-beam-runs-on = each beam with no number runs on to a circle
hotaru-beam-one-beam = a line from { $cell } to { $next } is part of one beam
