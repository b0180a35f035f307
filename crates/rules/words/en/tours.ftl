### A loop that passes through each room once. $noun is `room` or `country`.

every-room = The loop visits every room.
    .name = the visit to every room
room-once = The loop never comes back to a room that it has left.
    .name = one visit to each room

tour-is-visited = { $subject } { is } on the loop
    .not = { $subject } { is } off the loop
tour-in-and-out = the loop needs a way into { $cell } and a way out
    .on = { $result }: { $cell } is on the loop and has only two ways left
    .off = { $result }: the loop has no way both into { $cell } and out
    .broken = the loop cannot pass through { $cell }
tour-misses = the loop misses the room of { $cell }
tour-must-visit = the loop must visit the room of { $cell }
    .on = { $result }: the loop must visit the room of { $cell }, and no other cell is left
    .broken = the loop misses the room of { $cell }
tour-returns = the loop enters the room of { $cell } more than once
tour-enters-once = the loop enters the room of { $cell } only once
    .off = { $result }: the loop would enter the room of { $cell } a second time
    .broken = the loop enters the room of { $cell } twice
tour-two-doors = the loop enters the room of { $cell } and leaves it
    .on = { $result }: the room of { $cell } has only two ways in or out left
    .broken = the loop cannot both enter and leave the room of { $cell }
tour-stretch-of = the loop runs through the room of { $cell } in one stretch of { cells }
    .on = { $remark ->
        [only-way-left] { tour-stretch.on }
       *[other] { $result }: there is no other way to fit a stretch of { cells } in the room of { $cell }
    }
    .off = { tour-stretch.off }
    .broken = the loop cannot cross the room of { $cell } in one stretch of { cells }
tour-stretch = the loop runs through the room of { $cell } in one stretch
    .on = { $result }: nothing else joins the loop's cells in the room of { $cell } into one stretch
    .off = { $result }: the loop's one stretch in the room of { $cell } cannot get there
    .broken = the loop's cells in the room of { $cell } cannot be joined into one stretch
tour-short-round = two lines between the rooms of { $a } and { $b } would shut out all other rooms
    .off = { $result }: a second line between the rooms of { $a } and { $b } would shut out all other rooms
    .broken = two lines join the rooms of { $a } and { $b }, shutting out all others
tour-single-round = the rooms follow one another in a single round
    .off = { $remark ->
        [loop-complete] { $result }: the round of rooms is complete
       *[other] { $result }: it would close a round of rooms that leaves others out, or enter a room twice
    }
    .broken = the rooms cannot make a single round
