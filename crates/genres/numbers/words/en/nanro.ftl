nanro-notes = A `?` is a written cell whose number is hidden. In the Signpost variation a small corner number gives only its room's count, and its cell may stay empty. Both kinds of clue may share a grid. Links and pzprv3 files cannot hold a signpost. A wall that ends inside a room is a border too, so the cells on its two sides are never both written.

nanro-number = { $subject } { is } { $value }
    .not = { $subject } { is } empty
nanro-no-2x2 = No 2x2 block is fully written.
nanro-connected = All written cells are connected.

nanro-not-empty = Write numbers in some cells, and in at least one cell of every room.
nanro-room-is-empty = { room-of } has no number
nanro-room-needs-one = { room-of } needs a number

nanro-count = Each number is the count of written cells in its room. A small corner number gives that count too.
nanro-number-open = { $place } has no number yet
nanro-two-numbers = { room-of } has both { $a } and { $b }
nanro-wrong-count = { room-of } has { numbers } and needs { $wanted }
nanro-room-needs = { room-of } needs exactly { numbers }
nanro-numbers-tell = the numbers in { room-of } say how many they are
nanro-room-has = { room-of } has { $value }
    .not = { room-of } cannot have { $value }

nanro-neighbours = Written cells that touch across a room border hold different numbers.
nanro-equal = { $a } and { $b } hold the same number across a border
nanro-must-differ = { $a } and { $b } cannot hold the same number across their border
