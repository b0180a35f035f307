ripple-effect-notes = A `?` is solved like an empty cell. A hole (`#`) is in no room and takes no number; it counts towards a gap and does not break its row or column.
