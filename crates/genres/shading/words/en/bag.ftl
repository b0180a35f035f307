bag-notes = The outline of the bag is the loop of the other way to state the rules. It may run along the frame, but not around the whole grid. A `?` is only a cell of the bag.
