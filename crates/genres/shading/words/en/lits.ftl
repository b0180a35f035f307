lits-notes = L and J are one shape, and so are S and Z. Equal shapes may meet at a corner. A tetromino does not cross a wall that ends inside its room.

lits-l = an L
lits-i = an I
lits-t = a T
lits-s = an S

lits-four = Shade exactly four cells in each room.
lits-piece = The four are connected within their room, as an L, an I, a T or an S.
lits-one-piece = the shaded cells in { room-of } are one piece
lits-holds-one = { room-of } holds one tetromino, out of those that still fit
lits-holds = { room-of } holds { $value }
    .not = { room-of } cannot hold { $value }

lits-unlike = Two tetrominoes that share a side have different shapes, however they are turned or mirrored.
lits-alike = { $a } and { $b } touch, and each is part of { $shape }
lits-cannot-touch = equal shapes cannot touch at { $a } and { $b }
lits-fit = A room loses each tetromino that would fill a 2x2 block or touch its own shape.
lits-must-fit = the tetromino in { room-of } can neither fill a 2x2 block nor touch its own shape

lits-no-symmetry = symmetric rooms would give the solution of a LITS away; choose the symmetry `none`
