country-road-notes = A `?` says nothing, and a 0 keeps the loop out of its room. A board with one room takes a loop inside it. A board with no line is not a solution. A wall that ends inside a room is a border too: to cross it is to leave the room and enter it.

country-road-loop = Draw exactly one loop through the centres of cells.
    .name = the single loop
country-road-border = Of two cells that touch across a room border, at least one is on the loop.
    .name = the cells along borders
country-road-empty = The loop need not visit every room.
country-road-every-room = The loop visits every room, except in the variant `empty`.
    .name = the visit to every room
    .task = { $is_varied ->
        [yes] {""}
       *[no] The loop visits every room.
    }
country-road-once = The loop never comes back to a room that it has left.
    .name = one visit to each room
country-road-round = The rooms follow one another in a single round.
    .name = the round of rooms
country-road-count = A number is how many cells of its room the loop uses.
    .name = the rooms' numbers
country-road-wrong-count = the loop uses { cells } of the room of { $cell } and needs { $number }
country-road-uses = the loop uses { cells } of the room of { $cell }
    .on = { $result }: the room of { $cell } has just enough cells left for its { $count }
    .off = { $result }: the room of { $cell } already has its { cells }
    .broken = the room of { $cell } has too { $is_over ->
        [yes] many cells on the loop
       *[no] few cells left
    } for its { $count }
country-road-both-off = { $a } and { $b } are both off the loop, across a border
country-road-not-both-off = { $a } and { $b } touch across a border and cannot both be off the loop
    .on = { $result }: { $a } and { $b } face each other across a border, and cannot both be off the loop
    .broken = { $a } and { $b } are both off the loop, across a border
country-road-options = the options

## Techniques

country-road-across-the-border = If a cell is off the loop, its neighbour across a border is on it. So if that neighbour cannot do without the cell, the cell is on the loop.
    .name = the neighbour across a border
country-road-needed-across = if { $cell } is off the loop, { $across } across the border is on it
    .on = { $result }: without { $cell }, its neighbour { $across } across the border must be on the loop, and needs two other ways
    .broken = { $cell } is off the loop, and the loop cannot pass through { $across } across the border
country-road-out-of-reach = The loop crosses a room in one stretch, so its cells there are no further apart than the room's number allows.
    .name = the reach of a room's number
country-road-lone-cell = the loop uses one cell of the room of { $cell }
    .off = { $result }: a line inside the room of { $cell } would give its 1 two cells
    .broken = a line inside the room of { $cell } gives its 1 two cells
country-road-too-far = the room's stretch has only { cells }
    .off = { $result }: a stretch of { cells } through { $anchor } cannot reach so far
    .broken = a stretch of { cells } cannot reach from { $anchor } to { $subject }
country-road-doors = A room has one way in and one way out. Before you settle an edge, see which doors it forces, and count them.
    .name = a count of a room's doors
    .step = { $result }: otherwise { $follows }, and { $broken }
country-road-cells-to-spare = Before you settle a cell or an edge, see which cells it brings onto the loop or keeps off it, and compare them with the room's number.
    .name = a count of a room's cells
    .step = { $result }: otherwise { $follows }, and { $broken }
