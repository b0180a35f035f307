creek-notes = Shaded cells may touch, and may fill a 2x2 block. A `?` says nothing.

creek-count = A number is how many of the cells that meet at its point are shaded.
creek-touches = the { $count } at { $corner } touches { shaded-cells }
