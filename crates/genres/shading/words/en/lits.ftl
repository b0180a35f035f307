lits-notes = L and J are one shape, and so are S and Z. Equal shapes may meet at a corner. A tetromino does not cross a wall that ends inside its room.

lits-l = an L
lits-i = an I
lits-t = a T
lits-s = an S

lits-four = Shade exactly four cells in each room.
    .name = four cells a room
lits-piece = The four are connected within their room, as an L, an I, a T or an S.
    .name = the tetrominoes' fit
lits-one-piece = the shaded cells in { room-of } are one piece
lits-holds-one = { $room } holds one tetromino
    .on = { $result }: every tetromino that fits in { $room } covers { them }
    .off = { $result }: no tetromino that fits in { $room } covers { them }
    .mixed = { $result }, however a tetromino is fitted in { $room }
    .broken = no tetromino fits in { $room }

lits-unlike = Two tetrominoes that share a side have different shapes, however they are turned or mirrored.
    .name = the ban on twin shapes
lits-alike = { $a } and { $b } touch, and each is part of { $shape }

## $fits are the $count tetrominoes that a step rules out, and $faults lists what is wrong with them.

lits-must-fit = the tetromino in { $room } must not { $faults }
    .on = { lits-must-fit-so }
    .off = { lits-must-fit-so }
    .broken = any tetromino in { $room } would { $faults }
lits-must-fit-so = { $result }: { $is_named ->
    [yes] in { $room }, { $fits }
   *[no] the { $count ->
        [1] other fit
       *[other] { count } other fits
    } in { $room }
} would { $faults }
lits-placed = { $shape } on { $cells }
lits-fills-these = fill the 2x2 block { $blocks }
lits-fills-block = complete a 2x2 block
lits-meets-twin = touch a twin ({ $twins })
lits-twin = { $shape } at { $cell }
lits-is-isolated = touch no other
lits-crowds = leave no tetromino for { room-of }

lits-block-fit = A room loses each tetromino that would complete a 2x2 block with the shaded cells around it.
    .name = tetrominoes that would fill a block
lits-fit = A room loses each tetromino that would touch a neighbour of its own shape, or complete a 2x2 block.
    .name = tetrominoes that would meet their twin
lits-dead-end = A room loses each tetromino that touches no cell of another room that could be shaded.
    .name = tetrominoes that would be cut off
lits-room-clash = A room loses a tetromino if each one that is left to a neighbour would match its shape or complete a 2x2 block with it.
    .name = two rooms side by side

lits-block-misfit = A third shaded cell in a 2x2 block unshades the fourth, which a room may need.
    .name = the last cell of a block
    .step = { $result }: otherwise, to avoid a 2x2 block, { $follows }, and { $broken }
lits-forced-cut = A tetromino that takes one end of its room leaves the other end unshaded, which must not cut the shaded cells in two.
    .name = a tetromino that would break the link
    .step = { $result }: otherwise, for a tetromino to fit, { $follows }, and { $broken }
lits-overstretch = The only way left between two groups of shaded cells must be one that the tetrominoes can take.
    .name = a link that no tetromino can make
    .step = { $result }: otherwise, to connect the shaded cells, { $follows }, and { $broken }

lits-no-symmetry = symmetric rooms would give the solution of a LITS away; choose the symmetry `none`
