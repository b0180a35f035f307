nanro-notes = A `?` is a written cell whose number is hidden. In the Signpost variation a small corner number gives only its room's count, and its cell may stay empty. Both kinds of clue may share a grid. Links and pzprv3 files cannot hold a signpost. A wall that ends inside a room is a border too, so the cells on its two sides are never both written.
    .task = A number in [grid] is already written. A `?` is a written cell whose number is hidden.

nanro-number = { $subject } { is } { $value }
    .not = { $subject } { is } empty
nanro-no-2x2 = No 2x2 block is fully written.
    .name = the 2x2 rule
nanro-connected = All written cells are connected.
    .name = connectivity
nanro-its-room = { $subjects ->
    [1] its room
   *[other] their room
}

nanro-not-empty = Write numbers in some cells, and in at least one cell of every room.
    .name = the need for a number in each room
nanro-room-is-empty = { room-of } has no number
nanro-room-needs-one = { room-of } needs a number
    .on = { $result }: its room needs a number, and has no other cell left
    .broken = { room-of } has no cell left for a number

nanro-count = Each number is the count of written cells in its room. A small corner number gives that count too.
    .name = the rooms' counts
nanro-number-open = { $place } has no number yet
nanro-two-numbers = { room-of } has both { $a } and { $b }
nanro-wrong-count = { room-of } has { numbers } and needs { $wanted }
nanro-room-needs = { room-of } needs exactly { numbers }
    .on = { $result }: { nanro-its-room } needs { numbers }, and has just enough cells left
    .off = { $result }: { nanro-its-room } already has { numbers }
    .broken = { room-of } has { $is_over ->
        [yes] more than its { numbers }
       *[no] too few cells left for its { numbers }
    }
nanro-numbers-tell = the numbers in { room-of } say how many they are
nanro-room-has = { room-of } counts { $value }
    .not = { room-of } does not count { $value }
nanro-room-holds = { room-of } has space for { numbers }
    .on = { $is_settled ->
        [yes] { $result }: it has just { cells } that can be written
       *[no] { $result }: the room needs a number, and has no other cell left
    }
    .broken = { room-of } has no cell left for a number
nanro-span = { $span ->
    [0] { $low }
    [1] { $low } or { $high }
   *[other] { $low } to { $high }
}
nanro-room-narrowed = { room-of } could count { nanro-span }, but { $reasons }
    .on = { $result }: the room's cells allow { nanro-span }, but { $reasons }
    .off = { $result }: the room's cells allow { nanro-span }, but { $reasons }
    .broken = { room-of } must count { nanro-span }, yet { $reasons }
nanro-touches = its numbers touch { $twins }
nanro-lost-earlier = { $all } { was } ruled out earlier

nanro-neighbours = Written cells that touch across a room border hold different numbers.
    .name = neighbours that must differ
nanro-equal = { $a } and { $b } hold the same number across a border
nanro-must-differ = { $a } and { $b } cannot hold the same number across their border
    .broken = { nanro-equal }
nanro-twins = { $a } and { $b } cannot both be { $number }
    .off = { $result }: it would be a second { $number } across the border from { $twin }
    .broken = { $a } and { $b } are both { $number } across a border

## The most that a room can hold

nanro-blocks-need = { $count ->
    [1] the 2x2 block { $blocks } needs an empty cell
   *[other] the 2x2 blocks { $blocks } each need an empty cell
}
nanro-capacity = Each 2x2 block needs an empty cell, so a room's shape limits its number.
    .name = the most that a room can hold
nanro-capacity-found = { room-of } holds at most { $most }
    .off = { nanro-blocks-need }, so { room-of } holds at most { $most }
    .broken = { nanro-blocks-need }, so { room-of } holds at most { $most }, which is too few
nanro-spare-cells = If its 2x2 blocks take all the empty cells that a room can spare, its other cells are written.
    .name = a room's spare cells
nanro-spare-cells-found = { nanro-blocks-need }
    .on = { $result }: to reach { $least }, { nanro-its-room } can spare only { cells }, and { nanro-blocks-need }
    .broken = { room-of } cannot reach { $least }, as { nanro-blocks-need }

## The least that a room needs

nanro-must-link = the numbers must link up
nanro-more = { count } more number{ s }
nanro-passing = Numbers that can only meet through a room need a way across it. Its number is at least that way's length, and it may have none to spare for another.
    .name = the way through a room
nanro-least-found = { room-of } must link { $a } to { $b }
    .off = linking { $a } to { $b } takes { nanro-more } in { room-of }, so it has at least { $least }
nanro-none-to-spare = { room-of } must link { $a } to { $b }
    .off = { $result }: { nanro-its-room } must link { $a } to { $b } with only { nanro-more }, and a way through { $subjects ->
        [1] it
       *[other] any of them
    } would take more
nanro-no-way-round = { room-of } must link { $a } to { $b }
    .on = { $result }: { nanro-its-room } can take only { nanro-more }, too few to link { $a } to { $b } another way
nanro-out-of-reach = A cell stays empty if its room has too few numbers left to join it to the others.
    .name = cells out of reach
nanro-out-of-reach-found = { room-of } can take only { nanro-more }
    .off = { $result }: { nanro-its-room } can take only { nanro-more }, too few to join { them } to the rest

## Glances

nanro-by-count = { $result }: otherwise, by the room's count, { $follows }, and { $broken }
nanro-by-twins = { $result }: otherwise, to keep equal numbers apart, { $follows }, and { $broken }
nanro-by-blocks = { $result }: otherwise, by the 2x2 rule, { $follows }, and { $broken }
nanro-no-number-left = A room cannot have the number of a cell that its own numbers touch, so it may not touch all that it could have.
    .name = a room left with no number
    .step = { $result }: otherwise { $broken }
nanro-room-cuts-off = A room's last number empties its other cells, which must not cut any numbers off.
    .name = a room that would cut numbers off
    .step = { nanro-by-count }
nanro-room-meets-twin = A cell that settles a room must not make it touch its own number across a border.
    .name = a room that would meet its equal
    .step = { nanro-by-count }
nanro-twins-starve-room = A number empties the cells beside it that would be equal to it, which must leave their room enough.
    .name = equal neighbours that starve a room
    .step = { nanro-by-twins }
nanro-twins-cut-off = A number empties the cells beside it that would be equal to it, which must not cut any numbers off.
    .name = equal neighbours that block the way
    .step = { nanro-by-twins }
nanro-blocks-starve-room = A third number in a 2x2 block empties its fourth cell, which must leave that cell's room enough.
    .name = a block that starves a room
    .step = { nanro-by-blocks }
nanro-blocks-cut-off = A third number in a 2x2 block empties its fourth cell, which must not cut any numbers off.
    .name = a block in the way
    .step = { nanro-by-blocks }
nanro-bad-way-out = If numbers would be left only one way out, that way must not fill a block, overfill a room or meet an equal number.
    .name = a way out that fails
    .step = { $result }: otherwise, for the numbers to connect, { $follows }, and { $broken }

## Variations

nanro-signpost = The clues are small corner numbers. Each gives its room's count, and its own cell may stay empty.
nanro-doubleback = The clues are signposts, and the numbers of each room form exactly two groups, joined only within that room.
nanro-even = Every row and column has an even number of written cells, which may be none.

nanro-two-group-fit = Where a room's numbers must form two groups, its count leaves only a few ways to place them. What all those share is settled.
    .name = the ways to make two groups
nanro-two-groups-of = { room-of } has { nanro-span } numbers in two groups
    .on = { $result }: { room-of } cannot split { nanro-span } numbers into two groups otherwise
    .off = { $result }: { room-of } cannot split { nanro-span } numbers into two groups otherwise
    .broken = { room-of } cannot have { nanro-span } numbers in two groups

nanro-first-number = A number outside the board is the first one met in its row or column from that side, and there must be one.
    .name = the outside numbers
nanro-meets-none = { $outside } meets no number
nanro-meets-another = { $outside } meets the { $number } at { $cell } first
nanro-meets-first = { $outside } is the first number met from there
    .on = { $result }: { nanro-meets-first }
    .off = { $result }: otherwise { $outside } would meet another number first
    .broken = { $outside } cannot be the first number met from there
