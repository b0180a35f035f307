tatebo-yokobo-notes = A bar need not have a number, and cannot have two equal ones. A white `?` or 0 is a bar of any length.

tatebo-yokobo-clue-or-gap = a number, a black cell or a gap
tatebo-yokobo-filled = Draw a vertical or a horizontal stroke in every white cell. Strokes that continue one another form a bar.
tatebo-yokobo-stroke = { $subject } { is } vertical
    .not = { $subject } { is } horizontal

tatebo-yokobo-length = A number in a white cell is the length of its bar.
tatebo-yokobo-wrong-length = the bar of the { $length } at { $cell } has { cells }
tatebo-yokobo-on-bar = the { $count } at { $cell } lies on a bar of { cells }

tatebo-yokobo-one-clue = A bar covers at most one clue.
tatebo-yokobo-two-clues = { $a } and { $b } are clues of one bar
tatebo-yokobo-not-both = one bar cannot cover both { $cell } and { $other }

tatebo-yokobo-ends = A number in a black cell is how many bars end against it.
tatebo-yokobo-black = the black { $count } at { $cell }
tatebo-yokobo-bars = { count } bar{ s }
tatebo-yokobo-ending = { tatebo-yokobo-black } has { tatebo-yokobo-bars } ending against it
