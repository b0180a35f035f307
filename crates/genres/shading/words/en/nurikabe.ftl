nurikabe-notes = A `?` is an island of any area. Islands may meet at corners.

nurikabe-one-clue = Shade cells, but no clue. Each island of unshaded cells has exactly one clue.
    .name = the gaps between islands
nurikabe-no-clue = the island at { $cell } has no clue
nurikabe-has-one-clue = the island of { $island } has no other clue
nurikabe-apart = { $island } cannot join { $others }
    .on = { $result }: { it } would join { $island } to { $others }
    .broken = { $island } is joined to { $others }
nurikabe-walled-in = every unshaded cell is connected to a clue
    .on = { $result }: { it } { is } walled off from every clue
    .broken = { $subject } is walled off from every clue
nurikabe-way-out = every unshaded cell needs a way to a clue
    .off = { $result }: the unshaded cell at { $anchor } has no other way to a clue
    .broken = the unshaded cell at { $anchor } has no way to a clue

nurikabe-area = A number is the area of its island.
    .name = the islands' sizes
nurikabe-complete = the island of { $island } has { cells }
    .on = { $result }: the island of { $island } is complete
    .broken = the island of { $island } is too large
nurikabe-overflow = the island of { $island } must not grow too large
    .on = { $result }: joining the unshaded cells beyond { them } would make { $island } too large
    .broken = the island of { $island } is too large
nurikabe-needs-room = { $island } needs room for its island
    .off = { $result }: { $island } has too little room without { them }
    .broken = { $island } has too little room

nurikabe-reach = A cell is shaded if every island is too far from it for the cells that it still lacks, or could get there only by touching another.
    .name = cells out of reach
nurikabe-unreached = every unshaded cell is in reach of an island
    .on = { $result }: no island can reach { them }
    .broken = no island can reach { $subject }

nurikabe-last-cell = When an island lacks one cell, a cell that borders each of its choices is shaded, such as the one diagonally between two exits.
    .name = an island's last cell
nurikabe-lacks-one = { $island } lacks one cell
    .on = { $result }: { $island } lacks one cell, and each choice borders { them }
    .off = { nurikabe-lacks-one-so }
    .mixed = { nurikabe-lacks-one-so }
    .broken = { $island } cannot take its last cell
nurikabe-lacks-one-so = { $result }: { $island } lacks one cell, and can take no other

nurikabe-fit = An island that lacks two or three cells has few ways to finish. A cell that all of them take is unshaded, and one that all of them border is shaded.
    .name = the ways to finish an island
nurikabe-must-finish = { $island } has few ways to finish its island
    .on = { $result }: every way to finish { $island } borders { them }
    .off = { $result }: every way to finish { $island } takes { them }
    .mixed = { $result }, however { $island } is finished
    .broken = { $island } cannot be finished

nurikabe-lone-reacher = An unshaded cell that only one island can reach belongs to it, with every cell that the island must pass on the way.
    .name = the only island in reach
nurikabe-must-fetch = only { $island } can reach { $target }
    .off = { $result }: only { $island } can reach the unshaded cell { $target }, and every way there takes { $subject }
nurikabe-pool = Each 2x2 block needs an unshaded cell. If only one island can reach the block, it takes every cell that it must pass on the way.
    .name = reaching into a 2x2 block
nurikabe-must-drain = only { $island } can reach the 2x2 block { $target }
    .off = { $result }: the 2x2 block { $target } needs an unshaded cell, and only { $island } can give it one, by taking { $subject }
nurikabe-only-way-there = an island must get to each cell that has to be unshaded

nurikabe-leave = the islands leave exactly { shaded-cells }
    .on = { $result }: the numbers add up to the cells that are already unshaded
    .off = { $result }: the islands leave { shaded-cells }, and all are found
    .broken = the unshaded cells cannot add up to the numbers

nurikabe-pool-escape = A third shaded cell in a 2x2 block unshades the fourth, and some island must be able to take that.
    .name = the last cell of a block
    .step = { $result }: otherwise, to avoid a 2x2 block, { $follows }, and { $broken }

## For when the rule about areas is dropped

nurikabe-belongs = { $subject } belong{ verb-s } to the { $clue } at { $root }
    .not = { $subject } { does } not belong to the { $clue } at { $root }
nurikabe-unless-reached = every unshaded cell, such as { $cell }, belongs to some clue
nurikabe-unless-joined = unshaded neighbours, such as { $cell } and { $next }, belong to one clue
nurikabe-one-piece = the island of the { $clue } at { $root } is one piece
