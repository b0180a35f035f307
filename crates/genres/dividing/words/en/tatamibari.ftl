tatamibari-notes = A single cell is a square. A `?` is a rectangle of any proportions.
