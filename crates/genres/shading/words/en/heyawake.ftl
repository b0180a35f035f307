heyawake-notes = Rooms may have any shape. A run that leaves a bent room and comes back into it crosses two borders.

heyawake-span = A straight run of unshaded cells crosses at most one room border.
    .name = runs across two borders
heyawake-long-run = the unshaded run from { $span } crosses two borders
heyawake-needs-shade = { $span } crosses two borders and needs a shaded cell
    .on = { $result }: otherwise the unshaded run { $span } would cross two borders
    .broken = the unshaded run { $span } crosses two borders

heyawake-fit = A crowded room has only a few ways to hold its shaded cells apart.
    .name = the ways to fill a crowded room
heyawake-few-ways = { room-of } has few ways to hold { shaded-cells } apart
    .on = { heyawake-few-ways-so }
    .off = { heyawake-few-ways-so }
    .broken = { room-of } has no way left to fit its { $count }
heyawake-few-ways-so = { $is_whole ->
    [yes] { room-of } shades just { $shaded }
   *[no] { $result }
}: { $enclosures ->
    [0] otherwise two of the { shaded-cells } of { heyawake-that-room } would touch
    [1] any other way to keep { shaded-cells } apart in { heyawake-that-room } shuts in { $enclosed }
    [2] any other way to keep { shaded-cells } apart in { heyawake-that-room } shuts in { $enclosed }
   *[other] any other way to keep { shaded-cells } apart in { heyawake-that-room } shuts a cell in
}
heyawake-that-room = { $is_whole ->
    [yes] that room
   *[no] { room-of }
}

heyawake-two-in-three = A 2 in a room of three cells in a row shades both ends, since any other two would touch.
    .name = a 2 in a 1x3 room
    .step = { $result }: a 2 in a 1x3 room takes both ends
heyawake-corner-two = A 2 in a 2x2 room in a corner of the board shades the corner and the cell opposite. The other diagonal would shut the corner in.
    .name = a 2 in a corner
    .step = { $result }: the other diagonal of this 2x2 room would shut the corner in
heyawake-edge-three = A 3 in a 2x3 room with its long side on the frame makes a zigzag that points at the frame. The other zigzag would shut a cell in.
    .name = a 3 on the edge
    .step = { $result }: the other zigzag for this 3 would shut a cell in against the frame
heyawake-five-in-nine = A 5 in a 3x3 room shades the corners and the centre, since no other five keep apart.
    .name = a 5 in a 3x3 room
    .step = the 5 in the 3x3 room at { $a } takes the corners and the centre, and no other cell

heyawake-room-cut = A room needs a cell if shading the others that it has left closes a diagonal chain.
    .name = a filling that would cut the board
    .step = { $result }: otherwise, to make up its room's number, { $follows }, and { $broken }
heyawake-room-touch = A room needs a cell if the others that it has left touch each other.
    .name = a filling that would touch
    .step = { heyawake-room-cut.step }
heyawake-room-run = A room must keep a shaded cell for each run that only it can stop.
    .name = a shaded cell owed to a run
    .step = { $result }: otherwise its room has all its shaded cells, so { $follows }, and { $broken }

heyawake-applet-room = expected a room that fits at { $cell } in the link, such as `2in3x2`
