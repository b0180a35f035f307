nurikabe-notes = A `?` is an island of any area. Islands may meet at corners.

nurikabe-one-clue = Shade cells, but no clue. Each island of unshaded cells has exactly one clue.
nurikabe-no-clue = the island at { $cell } has no clue
nurikabe-belongs = { $subject } belong{ verb-s } to the { $clue } at { $root }
    .not = { $subject } { does } not belong to the { $clue } at { $root }
nurikabe-out-of-reach = no island can reach { $cell }
nurikabe-unless-reached = { $cell } is shaded unless an island can reach it
nurikabe-unless-joined = { $next } is shaded unless it can join the island of { $cell }

nurikabe-area = A number is the area of its island.
nurikabe-one-piece = the island of the { $clue } at { $root } is one piece
nurikabe-piece-of = { nurikabe-one-piece } of { cells }
nurikabe-reach = An island cannot take a cell that is further away than it has cells left.
nurikabe-too-far = the { $clue } at { $root } has too few cells left to reach far
nurikabe-total = The cells that the islands do not take are all the shaded cells.
nurikabe-leave = the islands leave exactly { shaded-cells }
