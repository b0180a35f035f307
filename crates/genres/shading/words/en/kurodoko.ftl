kurodoko-notes = A `?` is only an unshaded cell. Clues do not block the view, and a shaded cell need not be seen.
kurodoko-apart = Shade cells, but no clue. No two shaded cells share a side.
