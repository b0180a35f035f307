noridoko-notes = These rules are an interpretation: their only source worked them out from examples. Dominoes may meet at corners, and there may be none. Numbers do not block the view. A `?` is only an unshaded cell.

noridoko-dominoes = Shade cells, but no number. Each shaded cell shares a side with exactly one other.
noridoko-no-partner = the shaded cell { $cell } has no partner
noridoko-many-partners = the shaded cell { $cell } touches { count } others
noridoko-one-partner = a shaded cell at { $cell } has exactly one shaded neighbour

noridoko-a-cell = `.` or a number
noridoko-row-count = expected { rows } in the solution, found { $found }
noridoko-wrong-row = expected { $width } of `#` and `.` in row { $number } of the solution
