norinori-notes = A domino may lie across a border, and dominoes may meet at corners. The two shaded cells of a room need not touch.

norinori-two = Shade exactly two cells in each room.
    .name = the rooms' two cells
norinori-has-two = { $room } has two shaded cells
    .on = { $result }: { $room } has only two cells that can be shaded
    .off = { $result }: { $room } already has its two shaded cells
    .broken = { $room } has { $is_over ->
        [yes] more than two shaded cells
       *[no] no space for two shaded cells
    }

norinori-elbow = A room of three cells in an L holds a domino or shades both its ends. Either way, the cell in its elbow is unshaded.
    .name = the elbow of an L
norinori-in-elbow = the cell in the elbow of { $room } is unshaded
    .off = { $result }: it lies in the elbow of { $room }, so it would touch a whole domino or two shaded cells
    .broken = the cell in the elbow of { $room } is shaded

norinori-room-fit = A small room can shade its two cells in few ways, since each needs a domino that touches no other. Those ways may agree on cells inside it or beside it.
    .name = the ways to fill a small room
norinori-must-fit = both shaded cells of { $room } need dominoes
    .on = { norinori-must-fit-so }
    .off = { norinori-must-fit-so }
    .broken = no dominoes give { $room } exactly two shaded cells
norinori-must-fit-so = { $count ->
    [1] { $result }: only one pair of cells in { $room } can both lie in dominoes
   *[other] { $result }: { count } pairs of cells in { $room } can lie in dominoes, and those all agree on { them }
}

norinori-full-room = A room's second shaded cell unshades all the others, which may leave one of the two with no partner.
    .name = a room that would be full
    .step = { $result }: otherwise, for a room to have exactly two, { $follows }, and { $broken }
norinori-forced-domino = A domino unshades the cells around it, which may leave a room too few.
    .name = a domino that would starve a room
    .step = { $result }: otherwise, as shaded cells come in pairs, { $follows }, and { $broken }
