shimaguni-notes = Rooms that meet only at a corner may have equal islands. A room with a 0 has no island. A `?` says nothing. A wall that ends inside a room is a border like any other.

shimaguni-island = Each room has at least one shaded cell.
    .name = the islands' sizes
shimaguni-no-island = { room-of } has no shaded cell
shimaguni-needs-island = { $room } needs an island
    .broken = { $room } has no cell left for an island
shimaguni-room-has = { room-of } has { $value }
    .not = { room-of } cannot have { $value }
shimaguni-has-room-for = { $room } { $limits }
    .on = { $result }: { $is_named ->
        [yes] it
       *[no] { $room }
    } { $limits }
    .off = { $result }: { $room } { $limits }
    .broken = { $room } has no size left: it { $limits }
shimaguni-bounds = has space for { $is_exact ->
    [yes] exactly { $most }
   *[no] { $least } to { $most }
}
shimaguni-bounds-less = { $bounds }, but { $by_neighbours ->
    [yes] not a neighbour's { $sizes }
   *[no] no longer { $sizes }
}

## An island, as the subject of a clause

shimaguni-island-in = the island in { $room }
shimaguni-island-of = the island of { cells } in { $room }
shimaguni-island-unlike = the island in { $room }, which cannot { $by_neighbours ->
    [yes] equal a neighbour's { $sizes }
   *[no] be of size { $sizes }
},

shimaguni-piece = A room's shaded cells, its island, are connected within the room.
    .name = the islands' fit
shimaguni-one-piece = the island in { room-of } is one piece
    .on = { $result }: the shaded cells in { room-of } have no other way to join
    .off = { $result }: { it } cannot join the island in { room-of }
    .broken = the island in { room-of } is split
shimaguni-piece-of = { shimaguni-one-piece } of { cells }
    .on = { $result }: every island of { cells } that fits in { room-of } covers { them }
    .off = { $result }: no island of { cells } that fits in { room-of } covers { them }
    .mixed = { $result }, however an island of { cells } is fitted in { room-of }
    .broken = no island of { cells } fits in { room-of }
shimaguni-fit = A room has only a few ways to hold an island of a size that is left to it.
    .name = the ways to lay an island
shimaguni-few-ways = the island in { $room } has few ways left to lie
    .on = { $result }: otherwise { $fault }
    .off = { $result }: otherwise { $fault }
    .broken = { $fault }
shimaguni-splits = the island in { $room } would not be one piece
shimaguni-misses-size = no island of { cells } would fit in { $room }
shimaguni-splits-or = the island in { $room } would split or { $by_neighbours ->
    [yes] equal a neighbour's { $sizes }
   *[no] be { $sizes }, ruled out earlier
}
shimaguni-must-touch = { $island } keeps clear of the others
    .off = { $result }: { $island } touches { them } however it lies
shimaguni-squeeze = A shaded cell takes its neighbours across a border from their room, which must still fit its island.
    .name = crowding the next room
    .step = { $result }: otherwise, across the border, { $follows }, and { $broken }
shimaguni-size-splits = A size is ruled out if the cells that the room would need for it are not one piece.
    .name = a size that would split the island
    .step = { $result }: otherwise, by the count, { $follows }, and { $broken }

shimaguni-apart = No two shaded cells share a side across a room border.
    .name = the gaps between islands
shimaguni-touch = the shaded cells { $a } and { $b } touch across a border
shimaguni-never-touch = islands never touch across a border
    .off = { $result }: { it } { is } across a border from the shaded cell at { $anchor }
    .broken = two islands touch at { $anchor }

shimaguni-unequal = Two rooms that share a side have islands of different sizes.
    .name = the neighbours' sizes
shimaguni-equal = the rooms of { $a } and { $b } both have { shaded-cells }
shimaguni-must-differ = the rooms of { $a } and { $b } need islands of different sizes
    .off = { $result }: the rooms of { $a } and { $b } would have equal islands
    .broken = the rooms of { $a } and { $b } have equal islands
