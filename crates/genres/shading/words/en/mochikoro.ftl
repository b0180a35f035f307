mochikoro-notes = An island need not have a clue, and the shaded cells need not be connected. A `?` is an island of any area.
