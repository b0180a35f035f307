shimaguni-notes = Rooms that meet only at a corner may have equal islands. A room with a 0 has no island. A `?` says nothing. A wall that ends inside a room is a border like any other.
