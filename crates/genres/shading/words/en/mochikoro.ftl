mochikoro-notes = An island need not have a clue, and the shaded cells need not be connected. A `?` is an island of any area.

mochikoro-rectangles = Shade cells, but no clue. Each island of unshaded cells is a rectangle.
mochikoro-turns = an island turns a corner in the 2x2 block at { $cell }
mochikoro-cannot-turn = an island cannot turn a corner in the 2x2 block at { $cell }

mochikoro-one-clue = An island has at most one clue.
mochikoro-area = A number is the area of its island.
mochikoro-must-fit = the island of the { $clue } at { $cell } must be a rectangle that still fits, with a shaded shore

mochikoro-network = The islands form one network through their corners.
mochikoro-cut-off = the island at { $first } is cut off from the island at { $main }
mochikoro-must-connect = the islands must be connected through their corners

mochikoro-no-mirrors = too few islands of a Mochikoro can have a clue under two mirrors; choose another symmetry
