ripple-effect-notes = A `?` is solved like an empty cell. A hole (`#`) is in no room and takes no number; it counts towards a gap and does not break its row or column.

ripple-effect-filled = Every cell gets a number from 1 to the size of its room.
ripple-effect-rooms = No number occurs twice in a room.

ripple-effect-gap = If a number k occurs twice in a row or column, at least k cells lie between.
ripple-effect-too-close = the { $count }s at { $cell } and { $other } need { cells } between them
ripple-effect-stretch = { $first } to { $last } is too short a stretch for two { $value }s
ripple-effect-pointing = A cell that is too close to every place left for a room's k is not k.
ripple-effect-cornered = every place left for the { $value } of { room-of } is too close to { $target }
