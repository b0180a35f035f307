tatamibari-notes = A single cell is a square. A `?` is a rectangle of any proportions.
    .task = `+` marks a square, `-` a rectangle that is wider than it is high, `|` one that is higher than it is wide, and `?` any rectangle. A single cell is a square.

tatamibari-proportion = A rectangle with + is a square, one with - is wider than it is high, and one with | is higher than it is wide.
    .name = the signs
tatamibari-wrong-shape = the rectangle of the clue at { $cell } is { $width } wide and { $height } high
tatamibari-high = { count } high rectangle{ s }
tatamibari-wide = { count } wide rectangle{ s }
tatamibari-square = { count } square{ s }

tatamibari-four-corners = No grid point is a corner of four rectangles.
    .name = the four-corners rule
tatamibari-four-meet = four rectangles meet at { $corner }
tatamibari-four-may-not-meet = four rectangles may not meet at { $corner }
    .off = { $result }: four rectangles would otherwise meet at { $corner }
    .broken = four rectangles meet at { $corner }

tatamibari-sign-or-gap = a sign or a gap
tatamibari-signs = the signs
