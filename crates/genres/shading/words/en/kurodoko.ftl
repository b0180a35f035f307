kurodoko-notes = A `?` is only an unshaded cell. Clues do not block the view, and a shaded cell need not be seen.
kurodoko-apart = Shade cells, but no clue. No two shaded cells share a side.
    .name = the no-touch rule

kurodoko-two-diagonal = A cell diagonally next to a 2 is unshaded. Shading it would unshade two neighbours of the 2, which would then see three cells.
    .name = the diagonals of a 2
    .step = { $result }: shading it would unshade two neighbours of the 2 at { $a }
