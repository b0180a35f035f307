yajilin-notes = A `?`, a number with no arrow and a `#` only block their cells. A shaded cell need not be pointed at.

yajilin-loop = Draw exactly one loop through the centres of cells that have no clue.
yajilin-shaded-outside = In the variant `outside`, no shaded cell lies inside the loop.
yajilin-outside = No shaded cell lies inside the loop.
yajilin-grey = Clue cells are drawn in grey. No rule changes.
yajilin-is-shaded = { $subject } { is } shaded
    .not = { $subject } { is } on the loop
yajilin-shaded-or-loop = Every cell without a clue is either shaded or on the loop.
yajilin-both = the loop enters the shaded cell { $cell }
yajilin-neither = { $cell } is neither shaded nor on the loop
yajilin-dead-end = the loop cannot pass through the dead end at { $cell }
yajilin-either = the loop passes through { $cell } unless it is shaded
yajilin-shaded-inside = the shaded cell { $cell } is inside the loop
yajilin-lies-outside = a shaded cell lies outside the loop
