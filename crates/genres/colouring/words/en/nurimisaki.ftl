nurimisaki-notes = A `?` is a circle with no number. Every cape has a circle, so a circle that is missing is a clue too. The unshaded cells may form loops.

nurimisaki-connected = Shade cells, but no circle. The unshaded cells are connected.
    .name = connectivity

nurimisaki-capes = Each circle is a cape: it has exactly one unshaded neighbour.
    .name = the capes
nurimisaki-not-a-cape = the circle at { $cell } has { count } unshaded neighbours
nurimisaki-one-way = the circle at { $cell } has exactly one way out
    .on = { $result }: the circle at { $cell } already has its one way out
    .off = { $result }: it is the last way out of the circle at { $cell }
    .broken = the circle at { $cell } has { $is_over ->
        [yes] two ways out
       *[no] no way out
    }

nurimisaki-no-other = No other unshaded cell is a cape.
    .name = the ban on other capes
nurimisaki-bare-cape = { $cell } is a cape with no circle
nurimisaki-two-ways = { $cell } cannot be a dead end
    .on = { $result }: it has no circle, and would be a dead end
    .off = { $result }: otherwise { $cell } would be a dead end with no circle
    .broken = { $cell } is a dead end with no circle

nurimisaki-view = A number counts the unshaded cells in a straight line from its circle, its own included.
    .name = the capes' numbers
nurimisaki-looks = the { $number } at { $cell } sees exactly { $number } cells
    .on = { nurimisaki-looks-so }
    .off = { nurimisaki-looks-so }
    .broken = the { $number } at { $cell } cannot see exactly { $number } cells
nurimisaki-looks-so = { $result }: the { $number } at { $cell } can see exactly { $number } cells only by looking { $dir }
nurimisaki-cannot-look = the { $number } at { $cell } sees exactly { $number } cells
    .on = { $result }: the { $number } at { $cell } cannot see exactly { $number } cells through { them }
    .broken = the { $number } at { $cell } cannot see exactly { $number } cells

nurimisaki-boxed-corner = A cell with two adjacent sides closed would need both the others to be no dead end. If the cell diagonally between those is unshaded, that makes a 2x2 block, so the cell is shaded.
    .name = a boxed-in corner
    .step = { $result }: it has two sides closed, and opening both the others would make an unshaded 2x2 block with { $a }

nurimisaki-forced-passage = A cell with no circle needs two unshaded neighbours, and the cells that this settles may break another rule.
    .name = a look for dead ends
    .step = { $result }: otherwise, to leave no dead end without a circle, { $follows }, and { $broken }
nurimisaki-forced-cape = Choosing a circle's way out shades its other sides, which may break a rule there.
    .name = a look at a circle's other sides
    .step = { $result }: otherwise, for each circle to be a cape, { $follows }, and { $broken }
nurimisaki-block-and-passage = The 2x2 rules and the ban on dead ends each settle cells for the other, until one of them breaks.
    .name = blocks against dead ends
    .step = { $result }: otherwise, to avoid both 2x2 blocks and dead ends, { $follows }, and { $broken }
