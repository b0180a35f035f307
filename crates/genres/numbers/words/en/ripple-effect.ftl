ripple-effect-notes = A `?` is solved like an empty cell. A hole (`#`) is in no room and takes no number; it counts towards a gap and does not break its row or column.
    .task = A `?` is an empty cell. A `#` is a hole, which is in no room and takes no number; it counts towards a gap and does not break its row or column.

ripple-effect-filled = Every cell gets a number from 1 to the size of its room.
    .name = cells with one number left
ripple-effect-alone = a room of one cell takes a 1
ripple-effect-rooms = No number occurs twice in a room.
    .name = the last place in a room
ripple-effect-room-has = its room already has { $all }

ripple-effect-gap = If a number k occurs twice in a row or column, at least k cells lie between.
    .name = the gaps between equal numbers
ripple-effect-too-close = the { $count }s at { $cell } and { $other } need { cells } between them
ripple-effect-is-near = it is too close to the { $all } at { $twins }
ripple-effect-stretch = { $first } to { $last } is too short a stretch for two { $value }s
    .off = { $result }: { it } { is } too close to the { $value } at { $anchor }
    .broken = two { $value }s are too close between { $first } and { $last }

ripple-effect-pointing = A cell that is too close to every place left for a room's k is not k.
    .name = a ripple from every place left
ripple-effect-needs = { room-of } needs { a-value }
    .broken = { room-of } has no place for { a-value }
ripple-effect-cornered = the { $value } of { room-of } can only be at { $places }
    .off = { $result }: the { $value } of { room-of } is at { $places }, too close either way
    .broken = the { $value } of { room-of } is at { $places }, too close to the one at { $subject }
