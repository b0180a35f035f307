yajilin-notes = A `?`, a number with no arrow and a `#` only block their cells. A shaded cell need not be pointed at.
    .task = `2>` is the number 2 with an arrow to the right, and `^`, `v` and `<` point up, down and left. A clue with `?`, `*` or `#` only blocks its cell. A shaded cell need not be pointed at.

yajilin-loop = Draw exactly one loop through the centres of cells that have no clue.
    .name = the single loop
yajilin-shaded-outside = In the variant `outside`, no shaded cell lies inside the loop.
    .name = the shaded cells outside the loop
    .task = No shaded cell lies inside the loop.
yajilin-outside = No shaded cell lies inside the loop.
yajilin-grey = Clue cells are drawn in grey. No rule changes.
yajilin-is-shaded = { $subject } { is } shaded
    .not = { $subject } { is } on the loop
yajilin-shaded-or-loop = Every cell without a clue is either shaded or on the loop.
    .name = the shade-or-loop rule
yajilin-both = the loop enters the shaded cell { $cell }
yajilin-neither = { $cell } is neither shaded nor on the loop
yajilin-either = the loop passes through { $cell } unless it is shaded
    .on = { $state ->
        [loop] { $result }: { $cell } is on the loop and has only two ways left
       *[other] { $result }: the loop could not both enter and leave it
    }
    .off = { $state ->
        [shaded] { $result }: no line enters the shaded cell { $cell }
       *[other] { $result }: a line enters it
    }
    .broken = { $state ->
        [shaded] a line enters the shaded cell { $cell }
       *[other] the loop cannot pass through { $cell }
    }
yajilin-shaded-inside = the shaded cell { $cell } is inside the loop
yajilin-lies-outside = { $cell } can be shaded only outside the loop

## Techniques

yajilin-two-ways = If a cell has only two ways out, neither leads to a shaded cell. Beside one it would have to be on the loop, with only one way left.
    .name = a cell with two ways out
    .step = { $result }: a shaded cell there would put { $a } on the loop with only one way out
yajilin-stranded-cell = Before you settle a cell or an edge, look at the cells round it. One that must be on the loop needs two ways out.
    .name = a look ahead for a stranded cell
    .step = { $result }: otherwise { $follows }, and { $broken }
yajilin-arrow-needs = the arrow at { $cell } needs { shaded-cells }
yajilin-between-arrows = the arrows at { $cell } and { $ahead } leave { shaded-cells } between them
yajilin-arrow-difference = If two arrows in a line point the same way, the difference of their numbers is the count of shaded cells between them.
    .name = the difference of two arrows
yajilin-difference-at = { $need }
    .on = { $result }: { $need }, and no other cell there can be shaded
    .off = { $result }: { $need }, and no more
    .broken = { $need }, which the cells there cannot match
yajilin-packing = Shaded cells do not touch, so a gap holds at most every other cell. If an arrow needs all that its gaps hold, an odd gap is shaded from end to end in turn, and an even one has a shaded cell in each pair.
    .name = a tightly packed arrow
yajilin-packed = { $need }, and shaded cells do not touch
    .on = { $result }: { $need }, and there is just room for that without touching
    .off = { $result }: { $need }, the most that fit apart in { $gaps }, so { $subjects ->
        [1] this edge
       *[other] each edge
    } ends in a shaded cell
    .broken = { $need }, and there is no room for that without touching
yajilin-odd-gap = a gap of odd length is full
yajilin-even-gap = a gap of even length is full
yajilin-crowded-corner = A shaded cell forces the line through a neighbour that has only two other ways. Two such neighbours cannot both run into the cell between them if a line already enters it.
    .name = two lines crowding one cell
    .step = { $result }: shading it would send both { $a } and { $b } into { $c }, which already has a line
