noridoko-notes = These rules are an interpretation: their only source worked them out from examples. Dominoes may meet at corners, and there may be none. Numbers do not block the view. A `?` is only an unshaded cell.

noridoko-dominoes = Shade cells, but no number. Each shaded cell shares a side with exactly one other.
    .name = the dominoes
noridoko-no-partner = the shaded cell { $cell } has no partner
noridoko-many-partners = the shaded cell { $cell } touches { count } others
noridoko-one-partner = a shaded cell at { $cell } has exactly one shaded neighbour
    .on = { $result }: the shaded cell at { $cell } has no other partner left
    .off = { $result }: the shaded cell at { $cell } already has its partner
noridoko-crowded = a shaded cell at { $cell } cannot have two partners
    .off = { $result }: it touches more than one shaded cell
    .broken = the shaded cell at { $cell } has more than one partner
noridoko-lonely = a shaded cell at { $cell } needs a partner
    .off = { $result }: no neighbour is left to be its partner
    .broken = the shaded cell at { $cell } has no partner

noridoko-fit = A domino has unshaded cells along all its sides, which leaves a shaded cell few partners.
    .name = the ways to lay a domino
noridoko-must-fit = a domino through { $cell } must keep clear of other shaded cells
    .on = { noridoko-must-fit-so }
    .mixed = { noridoko-must-fit-so }
    .off = { $result }: every domino that fits through { $cell } borders { them }
    .broken = no domino through { $cell } keeps clear of the other shaded cells
noridoko-must-fit-so = { $result }: no other domino through { $cell } keeps clear of the other shaded cells
noridoko-no-fit = no domino fits through { $cell }
    .off = { $result }: any domino through it would touch another shaded cell

noridoko-domino-view = A domino and the unshaded cells around it must leave each number its view.
    .name = a domino that would spoil a view
    .step = { $result }: otherwise, as shaded cells come in pairs, { $follows }, and { $broken }
noridoko-domino-cut = The partner that a shaded cell needs must not cut the unshaded cells in two.
    .name = a domino that would cut the board
    .step = { noridoko-domino-view.step }
noridoko-view-domino = The cells that end a number's view must each fit into a domino.
    .name = a view that no domino can end
    .step = { $result }: otherwise, to end the numbers' views with dominoes, { $follows }, and { $broken }

noridoko-a-cell = `.` or a number
noridoko-row-count = expected { rows } in the solution, found { $found }
noridoko-wrong-row = expected { $width } of `#` and `.` in row { $number } of the solution
