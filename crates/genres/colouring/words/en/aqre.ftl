aqre-notes = A line of four counts across borders. A room with no number may have any count of shaded cells.

aqre-borders = Each border has a shaded cell on one side and an unshaded cell on the other.
    .name = the borders
aqre-alike = { $a } and { $b } are alike across a border
aqre-differ = { $a } and { $b } differ across their border
    .on = { $result }: { $anchor }, across the border, is unshaded
    .off = { $result }: { $anchor }, across the border, is shaded
    .broken = { aqre-alike }

aqre-room-fit = A room's number can be placed in only a few ways that make no line of four, and those may agree on some cells.
    .name = fitting a room's number
aqre-must-fit = { $room } must hold its { $count } with no line of four
    .on = { aqre-must-fit-so }
    .off = { aqre-must-fit-so }
    .broken = { $room } cannot hold its { $count } without a line of four
aqre-must-fit-so = { $result }: otherwise { $room } could not hold its { $count } without a line of four

aqre-forced-room = One cell can settle the rest of its room. A lone shaded cell deep in a room with a 1 is then cut off.
    .name = a look at the rest of the room
    .step = { $result }: otherwise, by the room's number, { $follows }, and { $broken }
aqre-forced-line = A cell that makes three in a line settles both ends of that line, which may break another rule.
    .name = a look at the ends of a line
    .step = { $result }: otherwise, to avoid a line of four, { $follows }, and { $broken }
aqre-room-and-line = The cells that complete a room's number may make three in a line, whose ends then break a rule.
    .name = a room that makes a line
    .step = { $result }: otherwise, by the rooms' numbers and the rule against four in a line, { $follows }, and { $broken }

aqre-room-exit = Every shaded cell of a room needs a way out through the room's other shaded cells. A small number cannot reach far from the doors.
    .name = the ways out of a room
aqre-must-get-out = the shaded cells of { $room } each need a way out
    .on = { aqre-must-get-out-so }
    .off = { aqre-must-get-out-so }
    .broken = { $room } cannot hold its { $count } without shutting a shaded cell in or making a line of four
aqre-must-get-out-so = { $result }: otherwise { $room } could not hold its { $count } without a shut-in cell or a line of four
