bag-notes = The outline of the bag is the loop of the other way to state the rules. It may run along the frame, but not around the whole grid. A `?` is only a cell of the bag.

bag-inside = Shade cells, but no clue. The unshaded cells, the bag, are connected.
bag-no-hole = Each connected group of shaded cells reaches the rim of the grid.
bag-hole = the shaded cells at { $cell } do not reach the rim
bag-reach-rim = every shaded cell must be connected to the rim

bag-chequer = A chequered 2x2 block would split the bag or make a hole in it.
bag-not-chequered = the 2x2 block at { $cell } cannot be chequered
