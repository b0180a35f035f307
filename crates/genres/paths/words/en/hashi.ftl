hashi-notes = A `?` is an island with any number of bridges, and belongs to the network too. Islands in adjacent cells can be joined. A board with no bridge is not a solution.
