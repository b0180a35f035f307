slitherlink-notes = A loop around a single cell is legal. A board with no line is not a solution.
