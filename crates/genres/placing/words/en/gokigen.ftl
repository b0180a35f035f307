gokigen-notes = The diagonals need not be connected, and the frame is no part of a loop. A `?` says nothing.

gokigen-filled = Draw one of its two diagonals in every cell.
    .name = a diagonal in every cell
gokigen-slant = { $subject } slant{ verb-s } `\`
    .not = { $subject } slant{ verb-s } `/`

gokigen-count = A number is how many diagonals end at its point.
    .name = the numbers
gokigen-diagonals = { count } diagonal{ s }
gokigen-touched = the { $count } at { $point } is touched by { gokigen-diagonals }
    .on = { $result }: { gokigen-point-state }
    .off = { $result }: { gokigen-point-state }
    .broken = the { $count } at { $point } { gokigen-point-fault }
gokigen-point-state = the { $count } at { $point } { $is_full ->
    [yes] { $count ->
        [0] takes no diagonal
       *[other] already has its { gokigen-diagonals }
    }
   *[no] needs every diagonal that it can still get
}
gokigen-point-fault = { $is_full ->
    [yes] has too many diagonals
   *[no] cannot get its { gokigen-diagonals }
}

gokigen-no-loop = The diagonals form no loop.
    .name = the no-loop rule
gokigen-loop = the diagonals form a loop through { $cell }
gokigen-must-not-close = the diagonals must not close a loop
    .on = { $result }: the other diagonal would close a loop
    .off = { $result }: the other diagonal would close a loop
    .broken = the diagonals close a loop through { $anchor }

## Techniques

gokigen-two-ones = The two cells between neighbouring 1s give each its diagonal, so the outer cells turn away.
    .name = two 1s side by side
    .step = the 1 at { $a } and the 1 beside it get their diagonals from the cells between them, so their outer cells turn away
gokigen-two-threes = The two cells between neighbouring 3s give them only two of their six diagonals, so all four outer cells touch them.
    .name = two 3s side by side
    .step = the 3 at { $a } and the 3 beside it get only two diagonals between them, so all four outer cells touch them
gokigen-one-two-one = The four cells within a line of 1, 2, 1 give all four diagonals, so the outer cells turn away.
    .name = a line of 1, 2, 1
    .step = the line of 1, 2, 1 from { $a } gets all four diagonals from within, so its outer cells turn away
gokigen-three-two-three = The four cells within a line of 3, 2, 3 give only four of its eight diagonals, so all four outer cells touch the 3s.
    .name = a line of 3, 2, 3
    .step = the line of 3, 2, 3 from { $a } gets only four diagonals from within, so all four outer cells touch it
gokigen-diagonal-ones = Two 1s away from the frame are never joined, since the diagonals that turn away from them would make a loop.
    .name = diagonal 1s
    .step = { $result }: if it joined the 1s at its corners, the diagonals around them would make a loop
gokigen-facing-numbers = Two numbers on a line, with at most 2s between, get two diagonals in all from the inner side. Their outer cells give the rest.
    .name = two numbers on a line
gokigen-share = the { $first } at { $a } and the { $second } { $twos ->
    [0] beside it
    [1] beyond the 2
   *[other] beyond the 2s
} get two diagonals inside and { $count ->
    [0] none
   *[other] { count }
} outside
gokigen-cannot-share = the { $first } at { $a } and the { $second } at { $b } need { gokigen-diagonals } from their outer cells
    .broken = the { $first } at { $a } and the { $second } in line with it cannot get exactly { gokigen-diagonals } from their outer cells
gokigen-forced-loop = A diagonal is wrong if the numbers beside it would then draw the rest of a loop.
    .name = a loop that the numbers would close
    .step = { $result }: otherwise, by the numbers, { $follows }, closing a loop
