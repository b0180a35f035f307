mochikoro-notes = An island need not have a clue, and the shaded cells need not be connected. A `?` is an island of any area.

mochikoro-rectangles = Shade cells, but no clue. Each island of unshaded cells is a rectangle.
    .name = the islands' shape
mochikoro-turns = an island turns a corner in the 2x2 block at { $cell }
mochikoro-cannot-turn = an island cannot turn a corner in the 2x2 block at { $cell }
    .on = { mochikoro-cannot-turn-so }
    .off = { mochikoro-cannot-turn-so }
    .broken = an island turns a corner in the 2x2 block at { $cell }
mochikoro-cannot-turn-so = { $result }: otherwise an island would turn a corner in the 2x2 block at { $cell }

mochikoro-one-clue = An island has at most one clue.
    .name = one clue an island
mochikoro-area = A number is the area of its island.
    .name = the rectangles' fit
mochikoro-must-fit = the island of the { $clue } at { $cell } is a rectangle with a shaded shore
    .on = { $result }: every rectangle that fits the { $clue } at { $cell } borders { them }
    .off = { $result }: every rectangle that fits the { $clue } at { $cell } covers { them }
    .mixed = { $result }, however a rectangle is fitted to the { $clue } at { $cell }
    .broken = no rectangle fits the { $clue } at { $cell }

mochikoro-network = The islands form one network through their corners.
    .name = the network of islands
mochikoro-cut-off = the island at { $first } is cut off from the island at { $main }
mochikoro-must-connect = the islands must be connected through their corners
    .on = { $result }: an island there could not meet the others, even at a corner
    .off = { $result }: the island at { $anchor } has no other way to the rest
    .broken = the island at { $anchor } is cut off from the rest

mochikoro-narrow-shore = Two cells along the side of an island are alike, or it would turn a corner. With two shaded cells behind them, they are unshaded.
    .name = a gap between an island and a wall
    .step = { $result }: shading one would bend the island at { $a } and { $b }, and shading both would fill a 2x2 block
mochikoro-corner-cut = The shaded cells along the side of an island come together, and must not cut it off.
    .name = a shore that would cut an island off
    .step = { $result }: otherwise, as islands are rectangles, { $follows }, and { $broken }
mochikoro-shore-block = The shore of a clue's rectangle must not fill a 2x2 block.
    .name = a shore that would fill a block
    .step = { $result }: otherwise, for the clues' rectangles to fit, { $follows }, and { $broken }

mochikoro-no-mirrors = too few islands of a Mochikoro can have a clue under two mirrors; choose another symmetry
