tapa-notes = The order of a clue's numbers means nothing. A `?` in a list stands for a run of any length, and a lone `?` also allows no run at all. In the text format a comma joins the numbers of a clue, so only spaces part the cells. In the studio, type a clue's numbers in a row, with 9 for `?`.
    .task = A comma joins the numbers of one clue, as in `1,3`, and their order means nothing. A `?` among them is a run of any length, and a lone `?` also allows no run at all.
tapa-a-clue-or-gap = a clue or a gap

tapa-wall = Shade cells, but no clue. The shaded cells form one connected wall.
    .name = the wall's connectivity
tapa-runs = A clue gives the lengths of the runs of shaded cells among the eight cells around it, in any order. Unshaded cells part the runs.
    .name = the clues' runs
tapa-wrong-runs = the cells around the { $clue } at { $cell } make { $found }
tapa-none-around = the { $clue } at { $cell } has no shaded cell around it
    .off = { $result }: the { $clue } at { $cell } has no shaded cell around it
    .broken = the { $clue } at { $cell } has a shaded cell beside it
tapa-met = the { $clue } at { $cell } has all its cells
    .off = { $result }: the { $clue } at { $cell } already has all its cells
    .broken = the { $clue } at { $cell } no longer fits
tapa-must-fit = the { $clue } at { $cell } must fit around its cell
    .on = { tapa-must-fit-so }
    .off = { tapa-must-fit-so }
    .broken = the { $clue } at { $cell } no longer fits
tapa-must-fit-so = { $count ->
    [1] { $result }: the { $clue } at { $cell } fits in only one way
    [2] { $result }: both ways to fit the { $clue } at { $cell } agree on { them }
   *[other] { $result }: all { count } ways to fit the { $clue } at { $cell } agree on { them }
}

tapa-run-beside-wall = A run cannot lie along two shaded cells, since that makes a 2x2 block. The clue's other ways may agree on some cells.
    .name = a run beside the wall
tapa-fits-by-wall = the { $clue } at { $cell } must fit without making a 2x2 block
    .on = { tapa-fits-by-wall-so }
    .off = { tapa-fits-by-wall-so }
    .broken = the { $clue } at { $cell } cannot fit without making a 2x2 block
tapa-fits-by-wall-so = { $result }: otherwise a run of the { $clue } at { $cell } would make a 2x2 block with the wall beside it

tapa-shut-in-run = Each run needs a way out to the rest of the wall. That rules out a 1 in a corner, and short runs between clues or along the frame.
    .name = a run with no way out
tapa-fits-with-exits = each run of the { $clue } at { $cell } needs a way out
    .on = { tapa-fits-with-exits-so }
    .off = { tapa-fits-with-exits-so }
    .broken = the { $clue } at { $cell } cannot fit without shutting a run in
tapa-fits-with-exits-so = { $result }: otherwise a run of the { $clue } at { $cell } would be shut in, away from the rest of the wall

tapa-shared-cells = Two clues that are close see some of the same cells. A small clue limits how many of those a large one can take.
    .name = two clues that share cells
tapa-fits-with-rival = the { $clue } at { $cell } must agree with the { $rival } at { $place }
    .on = { tapa-fits-with-rival-so }
    .off = { tapa-fits-with-rival-so }
    .broken = the { $clue } at { $cell } and the { $rival } at { $place } cannot agree on the cells that they share
tapa-fits-with-rival-so = { $result }: otherwise the { $clue } at { $cell } could not agree with the { $rival } at { $place } on the cells that they share

tapa-run-cut = Placing a run also unshades cells, which may cut the wall or leave another clue no way to fit.
    .name = a run that would spoil the wall
    .step = { $result }: otherwise, by the clues and the 2x2 rule, { $follows }, and { $broken }
