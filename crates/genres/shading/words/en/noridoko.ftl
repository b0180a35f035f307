noridoko-notes = These rules are an interpretation: their only source worked them out from examples. Dominoes may meet at corners, and there may be none. Numbers do not block the view. A `?` is only an unshaded cell.
    .task = Dominoes may meet at corners, and there may be none. Numbers do not block the view. A `?` is only an unshaded cell.

noridoko-dominoes = Shade cells, but no number. Each shaded cell shares a side with exactly one other.
    .name = the dominoes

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
