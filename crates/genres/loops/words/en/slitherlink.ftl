slitherlink-notes = A loop around a single cell is legal. A board with no line is not a solution.

slitherlink-loop = Draw exactly one loop along the grid lines.
slitherlink-every-point = In the variant `full`, the loop visits every grid point.
slitherlink-sides = A number is how many of its cell's four sides are on the loop.
slitherlink-number = the { $number } at { $cell }
slitherlink-has-sides = the { $count } at { $cell } has { count } side{ s } on the loop
slitherlink-misses = the loop misses { $corner }
slitherlink-odd-board = no loop visits an odd number of points; make one side odd

slitherlink-corner-three = A 3 in a corner takes both outer edges, since it cannot lose one without the other.
    .name = a 3 in a corner
    .step = the 3 in the corner at { $a } takes both outer edges
