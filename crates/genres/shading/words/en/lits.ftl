lits-notes = L and J are one shape, and so are S and Z. Equal shapes may meet at a corner. A tetromino does not cross a wall that ends inside its room.
