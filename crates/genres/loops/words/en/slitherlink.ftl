slitherlink-notes = A loop around a single cell is legal. A board with no line is not a solution.

slitherlink-loop = Draw exactly one loop along the grid lines.
    .name = the single loop
slitherlink-every-point = In the variant `full`, the loop visits every grid point.
    .name = the visit to every point
    .task = The loop visits every grid point.
slitherlink-sides = A number is how many of its cell's four sides are on the loop.
    .name = the numbers
slitherlink-number = the { $number } at { $cell }
slitherlink-has-sides = the { $count } at { $cell } has { count } side{ s } on the loop
    .on = { $result }: the { $count } at { $cell } needs every side that it has left
    .off = { $count ->
        [0] { $result }: { $cell } is a 0
       *[other] { $result }: the { $count } at { $cell } already has its { lines }
    }
    .broken = the { $count } at { $cell } { $is_over ->
        [yes] has too many lines
       *[no] has too few sides left
    }
slitherlink-misses = the loop misses { $corner }
slitherlink-odd-board = no loop visits an odd number of points; make one side odd

## Patterns. A corner of a cell has no exit if both edges that lead away from it are crossed out or beyond the frame.

slitherlink-adjacent-threes = Two 3s side by side take their two far sides: a 3 that is open there fills both ends of the shared edge, and the other loses two sides. They need both lines at each of those ends, so no line continues that edge.
    .name = 3s side by side
    .step = the 3s at { $a } and { $b } take { $e } and { $f }, and no line continues their shared edge: otherwise one 3 would lose two sides
slitherlink-between-threes = The edge between two 3s is on the loop, unless the whole loop just runs round the two.
    .name = the edge between two 3s
    .step = { $result }: otherwise a small loop would close round the 3s at { $a } and { $b }
slitherlink-diagonal-threes = Two 3s that touch at a corner each take one line there, and so each takes both of its far sides.
    .name = diagonal 3s
    .step = the diagonal 3s at { $a } and { $b } get one line each where they touch, so both take their two far sides
slitherlink-threes-across-twos = Two 3s with only 2s on the diagonal between them take their far sides, as if they touched.
    .name = diagonal 3s with 2s between
    .step = the 3s at { $a } and { $b } have only 2s on the diagonal between them, so both take their two far sides
slitherlink-corner-three = Where no line can leave a corner of a 3, the 3 takes both sides there, since it cannot lose one without the other.
    .name = a 3 in a corner
    .step = { $result }: no line leaves that corner, and the 3 at { $a } cannot lose both sides
slitherlink-corner-one = Where no line can leave a corner of a 1, both sides there are crossed out, since it cannot take one without the other.
    .name = a 1 in a corner
    .step = { $result }: no line leaves that corner, and the 1 at { $a } cannot take both sides
slitherlink-corner-two = Where no line can leave a corner of a 2, the 2 takes both sides there or both far sides. Either way one line leaves each corner next to it.
    .name = a 2 in a corner
    .step = { $result }: no line leaves { $p }, so the 2 at { $a } needs one leaving each neighbouring corner
slitherlink-corner-two-exit-taken = A 2 with no exit at one corner sends just one line out of each corner next to it. Where that line is drawn, the other edge is crossed out.
    .name = the one exit beside a 2's corner
    .step = { $result }: no line leaves { $p }, so the 2 at { $a } has one exit per neighbouring corner, here { $e }
slitherlink-corner-two-blocked = A 2 with no exit at one corner cannot take both far sides if a line already touches the far corner.
    .name = a line opposite a 2's corner
    .step = { $result }: no line leaves that corner, and the far sides of the 2 at { $a } would branch
slitherlink-corner-two-three = A 2 with no exit at one corner cannot take both far sides if a 3 touches the far corner, since the 3 needs a line there.
    .name = a 2 in a corner with a 3
    .step = the 2 at { $a } takes both sides at { $p }, which has no exit, as the 3 at { $b } needs the opposite corner
slitherlink-corner-two-passed-on = A 2 with no exit at one corner takes both far sides or neither, so no single line can leave the far corner.
    .name = a corner passed on by a 2
    .step = { $result }: no line leaves { $p }, so no single line leaves the opposite corner of the 2 at { $a }
slitherlink-line-into-three = A line that reaches a corner of a 3 goes on along it, since the 3 cannot lose both sides there. The 3 takes its two far sides.
    .name = a line into a 3
    .step = the line at { $p } must run along the 3 at { $a }, which can miss only one side, so the 3 takes both far sides
slitherlink-line-into-one = A line that must go on along a 1 uses it up, so the two far sides of the 1 are crossed out.
    .name = a line into a 1
    .step = { $result }: a line at the opposite corner must go on along the 1 at { $a }
slitherlink-line-into-two = A 2 with a line at one corner gets at most one side there. If a far side is crossed out, it takes the other, and the line goes on along the 2.
    .name = a line into a 2
    .step = { $result }: the 2 at { $a } has just one far side left, and one side where a line reaches it
slitherlink-line-through-two = A line that must go on along a 2 gives it one side. So the 2 has just one far side, and one line leaves its far corner.
    .name = a line through a 2
    .step = { $result }: a line enters the 2 at { $a } by { $p }, so exactly one leaves the opposite corner
slitherlink-two-between-lines = A 2 with lines at opposite corners gets at most one side at each, so both lines go on along it.
    .name = a 2 between two lines
    .step = { $result }: the 2 at { $a } needs both of the lines that reach its opposite corners
slitherlink-line-two-three = A line at one corner of a 2 leaves it needing a side at the far corner. A 3 that touches there gets only one side, and takes its far sides.
    .name = a line through a 2 into a 3
    .step = { $result }: a line reaches the 2 at { $a }, which must pass it on diagonally to the 3 at { $b }
slitherlink-line-out = If a number needs exactly one of two sides that meet, exactly one line leaves the corner between them.
    .name = a line out of a corner
    .step = { $result }: { one-of-two }, so exactly one line leaves their corner
one-of-two = { $a } needs just one of its last two sides
slitherlink-out-into-three = If a number needs exactly one of two sides that meet, a 3 across that corner gets one side there, and takes its far sides.
    .name = a line passed to a 3
    .step = { $result }: { one-of-two }, and that line runs on into the 3 at { $b }
slitherlink-out-into-one = If a number needs exactly one of two sides that meet, that line uses up a 1 across the corner.
    .name = a line passed to a 1
    .step = { $result }: { one-of-two }, and that line runs on into the 1 at { $b }
slitherlink-out-into-two = If a number needs exactly one of two sides that meet, a 2 across that corner has one side there and one far side.
    .name = a line passed to a 2
    .step = { $result }: { one-of-two }, and that line gives the 2 at { $b } exactly one
slitherlink-two-beside-three = A 2 and a 3 that touch at a corner each get one side there if a far side of the 2 is crossed out. Both take the far sides that they have left.
    .name = a 2 diagonal to a 3
    .step = { $result }: the 2 at { $a } and the 3 at { $b } each get just one side where they touch
slitherlink-one-three-edge = With a 3 and a 1 side by side along the frame or a cross, the 3 takes its side there. That line goes on along the 1 and uses it up.
    .name = a 3 and a 1 on an edge
    .step = { $result }, or the 3 at { $a } would give { $b } two lines
slitherlink-ones-on-edge = A line between two 1s would have to go on along one of them if it ends at the frame or at a cross.
    .name = two 1s on an edge
    .step = { $result }: it would have to turn along the 1 at { $a } or the 1 at { $b }
slitherlink-two-three-side = With a 2 beside a 3 and its far side crossed out, the 3 takes its far side, and no line continues the edge between them.
    .name = a 2 beside a 3
    .step = { $result }: otherwise the 3 at { $a } would leave the 2 at { $b }, whose far side is out, a side short
