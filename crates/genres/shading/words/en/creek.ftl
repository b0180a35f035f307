creek-notes = Shaded cells may touch, and may fill a 2x2 block. A `?` says nothing.
