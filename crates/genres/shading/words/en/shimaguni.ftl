shimaguni-notes = Rooms that meet only at a corner may have equal islands. A room with a 0 has no island. A `?` says nothing. A wall that ends inside a room is a border like any other.

shimaguni-island = Each room has at least one shaded cell.
shimaguni-no-island = { room-of } has no shaded cell
shimaguni-needs-island = { room-of } needs an island of some size
shimaguni-room-has = { room-of } has { $value }
    .not = { room-of } cannot have { $value }

shimaguni-piece = A room's shaded cells, its island, are connected within the room.
shimaguni-one-piece = the island in { room-of } is one piece
shimaguni-piece-of = { shimaguni-one-piece } of { cells }
shimaguni-fit = A room has only a few ways to hold an island of a size that is left to it.
shimaguni-few-ways = { room-of } has few ways left to hold its island clear of the others

shimaguni-apart = No two shaded cells share a side across a room border.
shimaguni-touch = the shaded cells { $a } and { $b } touch across a border
shimaguni-never-touch = islands never touch across a border

shimaguni-unequal = Two rooms that share a side have islands of different sizes.
shimaguni-equal = the rooms of { $a } and { $b } both have { shaded-cells }
shimaguni-must-differ = the rooms of { $a } and { $b } need islands of different sizes
