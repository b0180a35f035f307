kin-kon-kan-notes = Both faces of a mirror reflect, a mirror met twice counts twice, and beams may cross. A label with no number takes any number of reflections, although puzz.link accepts no answer to it.
    .task = `1:3` is a label with the letter 1 and the number 3, and `1:` one that takes any number of reflections. These letters have nothing to do with the rooms' labels. Both faces of a mirror reflect, a mirror met twice counts twice, and beams may cross.

kin-kon-kan-letter-or-gap = a capital letter or a gap
kin-kon-kan-number = a number or `.`
kin-kon-kan-layer = the labels and mirrors
kin-kon-kan-empty = { $subject } { is } empty
    .not = { $subject } { has } a mirror
kin-kon-kan-mirror = { $subject } { is } `{ $value }`
    .not = { $subject } { is } not `{ $value }`
kin-kon-kan-turns-at = { $beam } turns at { $subject }
    .not = { $beam } does not turn at { $subject }
kin-kon-kan-only-beam = beam { $letter }
kin-kon-kan-beam = beam { $letter } from { $position }
kin-kon-kan-position = { $inward ->
    [down] above column { $column }
    [up] below column { $column }
    [right] left of row { $row }
   *[left] right of row { $row }
}

kin-kon-kan-one-mirror = Put exactly one mirror, a diagonal of a cell, in each room.
    .name = one mirror a room
kin-kon-kan-mirrors = { count } mirror{ s }
kin-kon-kan-room-has-one = { $room } has exactly one mirror
    .on = { $result }: the room's one mirror is at { $anchor }
    .off = { $result }: every other cell of its room is empty
    .broken = { $room } cannot have exactly one mirror

kin-kon-kan-partner = Each label shines a beam into the grid, which mirrors turn. It leaves at a label with the same letter.
    .name = the beams' routes
kin-kon-kan-leaves = { $beam } leaves { $position }
kin-kon-kan-must-arrive = { $numbered ->
    [yes] { $beam } must reach its partner with { count } reflection{ s }
   *[no] { $beam } must reach its partner
}
    .on = on every route left for { $beam }, { $result }
    .off = on every route left for { $beam }, { $result }
    .broken = { $beam } cannot reach its partner{ kin-kon-kan-with-turns }
kin-kon-kan-route = at { $cells }
kin-kon-kan-only-by = { $beam } can arrive only by turning { $routes }
kin-kon-kan-few-routes = { kin-kon-kan-only-by }
    .on = { kin-kon-kan-only-by }, { kin-kon-kan-by-those-routes }
    .off = { kin-kon-kan-only-by }, { kin-kon-kan-by-those-routes }
kin-kon-kan-by-those-routes = { $is_brief ->
    [yes] so { $result }
   *[no] which settles the cells on its path and in each room where it turns
}
kin-kon-kan-with-turns = { $numbered ->
    [yes] {" "}with { count } reflection{ s }
   *[no] {""}
}

kin-kon-kan-turns = A label's number is how many times its beam is reflected.
    .name = counting reflections
kin-kon-kan-wrong-turns = { $beam } has { count } reflection{ s } and needs { $wanted }

kin-kon-kan-used = Every mirror is hit by a beam.
    .name = cells where no beam can turn
kin-kon-kan-unhit = no beam hits the mirror at { $cell }
kin-kon-kan-all-hit = every mirror must be hit by a beam
    .on = { $result }: no beam passes there
    .off = { $result }: no beam passes there
    .broken = no beam hits the mirror at { $subject }
kin-kon-kan-must-be-hit = a mirror at { $cell } must be hit by a beam
    .on = { $is_empty ->
        [yes] { $result }: no beam can turn there and still arrive, and every mirror must be hit
       *[no] { $result }: the mirror there must be hit, and no other beam can turn there
    }
    .broken = no beam can hit the mirror at { $cell }

## Glances

kin-kon-kan-in-the-way = A mirror cannot stand where it, and the cells that it empties, would spoil every route of a beam.
    .name = a mirror in the way
    .step = { $result }: otherwise { $broken }
kin-kon-kan-rival-beams = A choice that fixes the route of one beam must leave a route for each other beam.
    .name = beams in each other's way
    .step = { $result }: otherwise the routes mean that { $follows }, and { $broken }
kin-kon-kan-emptied-room = A beam cannot take a route that leaves some room no place for its one mirror.
    .name = a route that spoils a room
    .step = { $result }: otherwise the routes mean that { $follows }, and { $broken }
