kin-kon-kan-notes = Both faces of a mirror reflect, a mirror met twice counts twice, and beams may cross. A label with no number takes any number of reflections, although puzz.link accepts no answer to it.

kin-kon-kan-letter-or-gap = a capital letter or a gap
kin-kon-kan-number = a number or `.`
kin-kon-kan-layer = the labels and mirrors
kin-kon-kan-empty = { $subject } { is } empty
    .not = { $subject } { is } not empty
kin-kon-kan-mirror = { $subject } { is } given the mirror `{ $value }`
    .not = { $subject } { is } without the mirror `{ $value }`
kin-kon-kan-beam = beam { $letter } from { $position }
kin-kon-kan-position = { $inward ->
    [down] above column { $column }
    [up] below column { $column }
    [right] left of row { $row }
   *[left] right of row { $row }
}

kin-kon-kan-one-mirror = Put exactly one mirror, a diagonal of a cell, in each room.
kin-kon-kan-mirrors = { count } mirror{ s }
kin-kon-kan-room-has-one = { $room } has exactly one mirror

kin-kon-kan-partner = Each label shines a beam into the grid, which mirrors turn. It leaves at a label with the same letter.
kin-kon-kan-leaves = { $beam } leaves { $position }
kin-kon-kan-must-arrive = { $numbered ->
    [yes] { $beam } must reach its partner with { count } reflection{ s }
   *[no] { $beam } must reach its partner
}

kin-kon-kan-turns = A label's number is how many times its beam is reflected.
kin-kon-kan-wrong-turns = { $beam } has { count } reflection{ s } and needs { $wanted }

kin-kon-kan-used = Every mirror is hit by a beam.
kin-kon-kan-unhit = no beam hits the mirror at { $cell }
kin-kon-kan-all-hit = every mirror must be hit by a beam
kin-kon-kan-must-be-hit = a mirror at { $cell } must be hit by a beam
