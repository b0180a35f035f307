two-numbers-in-room = { $first } and { $second } are in one room, and a room has at most one number
