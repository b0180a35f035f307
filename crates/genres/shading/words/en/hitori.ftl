hitori-notes = A cell may be shaded although its number is not repeated. A blank, a `?` and a 0 repeat nothing. No one rule decides a cell of an empty board, so the two usual openings count as tier 1: a cell between twins is unshaded, and adjacent twins shade their number elsewhere in the line.
    .task = A cell may be shaded although its number is not repeated. A blank, a `?` and a 0 repeat nothing.

hitori-no-repeat = Shade cells so that no number is unshaded twice in a row or column.
    .name = the repeated numbers
hitori-keeps-one = { $line } keeps at most one { $number } unshaded
    .on = { $result }: { $line } already has an unshaded { $number } at { $anchor }
    .broken = { $line } has more than one unshaded { $number }
hitori-between = one of the { $number }s at { $a } and { $b } is shaded, and the cell between them touches both
    .off = { $result }: it lies between the { $number }s at { $a } and { $b }, one of which must be shaded
hitori-adjacent = the { $number }s at { $a } and { $b } touch, so one of them is the unshaded { $number } of their line
    .on = { $result }: the { $number }s at { $a } and { $b } touch, so one of those stays unshaded

hitori-twins-touch = An unshaded number shades its repeats, and those must not touch.
    .name = repeats that would touch
    .step = { $result }: otherwise, by the no-touch and no-repeat rules, { $follows }, and { $broken }
hitori-twins-cut = An unshaded number shades its repeats, and those must not close a diagonal chain.
    .name = repeats that would cut the board
    .step = { $result }: otherwise, by the no-touch and no-repeat rules, { $follows }, which cuts the unshaded cells in two

hitori-a-number = a number or `.`
