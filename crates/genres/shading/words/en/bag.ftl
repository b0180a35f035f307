bag-notes = The outline of the bag is the loop of the other way to state the rules. It may run along the frame, but not around the whole grid. A `?` is only a cell of the bag.
    .task = The bag may touch the frame. A `?` is only a cell of the bag.

bag-inside = Shade cells, but no clue. The unshaded cells, the bag, are connected.
    .name = the bag's connectivity
bag-no-hole = Each connected group of shaded cells reaches the rim of the grid.
    .name = the way out to the rim
bag-hole = the shaded cells at { $cell } do not reach the rim
bag-reach-rim = every shaded cell must be connected to the rim
    .on = { $result }: the shaded cell at { $anchor } has no other way to the rim
    .off = { $result }: shaded, { it } could not reach the rim
    .broken = the shaded cell at { $anchor } cannot reach the rim

bag-chequer = A chequered 2x2 block would split the bag or make a hole in it.
    .name = the ban on chequered blocks
bag-not-chequered = the 2x2 block at { $cell } cannot be chequered
    .on = { bag-not-chequered-so }
    .off = { bag-not-chequered-so }
    .broken = the 2x2 block at { $cell } is chequered
bag-not-chequered-so = { $result }: otherwise the 2x2 block at { $cell } would be chequered, and split the bag or make a hole

bag-view-chequer = The cells that a number sees, and those that end its view, must not make a chequered block.
    .name = a view that would chequer a block
    .step = { $result }: otherwise, for the numbers to see the right amount, { $follows }, and { $broken }
bag-chequer-view = The cell that saves a block from being chequered may show a number too much or too little.
    .name = a block that would spoil a view
    .step = { $result }: otherwise, to avoid a chequered block, { $follows }, and { $broken }
bag-view-hole = The cells that a number sees must not shut a shaded cell in.
    .name = a view that would make a hole
    .step = { bag-view-chequer.step }
bag-outlet = A shaded cell's way to the rim must leave each number its view.
    .name = a way out that would spoil a view
    .step = { $result }: otherwise, as shaded cells must reach the rim, { $follows }, and { $broken }
