yajilin-notes = A `?`, a number with no arrow and a `#` only block their cells. A shaded cell need not be pointed at.
