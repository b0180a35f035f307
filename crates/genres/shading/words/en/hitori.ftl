hitori-notes = A cell may be shaded although its number is not repeated. A blank, a `?` and a 0 repeat nothing. No one rule decides a cell of an empty board, so the two usual openings count as tier 1: a cell between twins is unshaded, and adjacent twins shade their number elsewhere in the line.

hitori-no-repeat = Shade cells so that no number is unshaded twice in a row or column.
hitori-keeps-one = { $line } keeps at most one { $number } unshaded
hitori-between = one of the { $number }s at { $a } and { $b } is shaded, and the cell between them touches both
hitori-adjacent = the { $number }s at { $a } and { $b } touch, so one of them is the unshaded { $number } of their line

hitori-a-number = a number or `.`
