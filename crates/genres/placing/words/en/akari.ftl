akari-notes = A black cell with no number may have any number of bulbs beside it.
    .task = `#` is a black cell, and `#2` one with the number 2. A black cell with no number may have any number of bulbs beside it.

akari-bulb = { $subject } get{ verb-s } a bulb
    .not = { $subject } stay{ verb-s } empty
akari-layer = the black cells and bulbs

akari-apart = Put bulbs in white cells. A bulb lights its row and column as far as a black cell, but never another bulb.
    .name = the light of the bulbs
akari-bulbs-see = the bulbs at { $bulb } and { $other } light each other
akari-one-a-run = two bulbs in { $run } would light each other
    .off = { $result }: the bulb at { $anchor } lights { them }
    .broken = two bulbs in { $run } light each other

akari-count = A number is how many bulbs share a side with its cell.
    .name = the numbers
akari-bulbs = { count } bulb{ s }
akari-beside = the { $count } at { $cell } has { akari-bulbs } beside it
    .on = { $result }: the { $count } at { $cell } has just enough free cells beside it
    .off = { $count ->
        [0] { $result }: { it } { is } beside the 0 at { $cell }
       *[other] { $result }: the { $count } at { $cell } already has { akari-bulbs }
    }
    .broken = the { $count } at { $cell } { $is_over ->
        [yes] has too many bulbs
       *[no] has too few cells left for { akari-bulbs }
    }

akari-lit = Every white cell is lit.
    .name = cells with one way to be lit
akari-dark = { $cell } is dark
akari-must-be-lit = { $cell } must be lit
    .on = { $is_own ->
        [yes] { $result }: no other cell can light it
       *[no] { $result }: it is the only cell left that can light { $cell }
    }
    .broken = nothing can light { $cell }

## Techniques

akari-three-corners = A bulb at a corner of a 3 would light two of its four sides, so those corners stay empty.
    .name = the corners of a 3
    .step = { $result }: a bulb there would light two of the four cells beside the 3 at { $a }
akari-tight-number = A 2 with three free cells allows no bulb at the corner between two of them.
    .name = a 2 with one cell to spare
    .step = { $result }: a bulb there would light two of the three free cells beside the 2 at { $a }
akari-tight-one = A 1 with two free cells allows no bulb at the corner between them.
    .name = a 1 with one cell to spare
    .step = { $result }: a bulb there would light both free cells beside the 1 at { $a }
akari-one-and-three = A 3 needs a bulb in the two cells that it shares with a diagonal 1, and can have only one there. So the 3's far cells get bulbs, and the 1's stay empty.
    .name = a 1 diagonal to a 3
    .step = the 1 at { $a } and the 3 at { $b } share exactly one bulb, so { $result }
akari-shared-bulb = If a number needs a bulb in the two cells that it shares with a diagonal number, and that one lacks only one, then they share exactly one.
    .name = diagonal numbers that share a bulb
    .step = the number at { $b } needs a bulb beside the number at { $a }, which can take only one more, so { $result }

akari-no-spoiling = no bulb may leave a cell dark or a number short
akari-left-dark = A cell stays empty if a bulb there would light every cell that could light a dark one, but not the dark one itself.
    .name = a cell that would be left dark
akari-would-darken = { $cell } needs a bulb at { $sources }
    .off = { $result }: { $cell } needs a bulb at { $sources }, which would shine on { them }
akari-last-bulb = A number's last bulb empties its other cells, as well as those that it lights. It cannot go where that leaves a cell dark or another number short.
    .name = placing a number's last bulb
akari-would-finish = the last bulb of the { $number } at { $cell } must not leave { $loss }
    .off = { $result }: a bulb there would finish the { $number } at { $cell } and leave { $loss }
akari-too-few-for = too few unlit cells for the { $clue } at { $cell }
akari-no-light-for = no way to light { $cell }
akari-clashing-bulbs = When two numbers or dark cells each have two ways to get a bulb, no cell may force both into one line.
    .name = forced bulbs that would clash
    .step = { $result }: otherwise { $follows }, and { $broken }
akari-linked-numbers = What one number is forced to do must leave a number nearby with just its bulbs.
    .name = numbers that share cells
    .step = { $result }: otherwise { $follows }, and { $broken }
