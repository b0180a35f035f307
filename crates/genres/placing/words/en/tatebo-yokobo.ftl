tatebo-yokobo-notes = A bar need not have a number, and cannot have two equal ones. A white `?` or 0 is a bar of any length.
    .task = `#` is a black cell, and `#2` one with the number 2. A bar need not have a number, and cannot have two equal ones. A white `?` or 0 is a bar of any length.

tatebo-yokobo-clue-or-gap = a number, a black cell or a gap
tatebo-yokobo-filled = Draw a vertical or a horizontal stroke in every white cell. Strokes that continue one another form a bar.
    .name = a stroke in every cell
tatebo-yokobo-stroke = { $subject } { is } vertical
    .not = { $subject } { is } horizontal

tatebo-yokobo-length = A number in a white cell is the length of its bar.
    .name = the lengths of the bars
tatebo-yokobo-wrong-length = the bar of the { $length } at { $cell } has { cells }
tatebo-yokobo-on-bar = the { $count } at { $cell } lies on a bar of { cells }
tatebo-yokobo-bars-left = { tatebo-yokobo-on-bar }
    .on = { tatebo-yokobo-fitting } { $result }
    .off = { tatebo-yokobo-fitting } { $result }
    .broken = no bar of exactly { cells } fits the { $count } at { $cell }{ tatebo-yokobo-clear }
tatebo-yokobo-fitting = { $count ->
    [1] the 1 at { $cell } is a bar by itself, so
   *[other] the { $count } at { $cell } has { $fitting ->
        [1] only one way to lay its bar{ tatebo-yokobo-clear }, so
        [2] two ways to lay its bar{ tatebo-yokobo-clear }, and in both
       *[other] { $fitting } ways to lay its bar{ tatebo-yokobo-clear }, and in each
    }
}
tatebo-yokobo-clear = { $shuns_clues ->
    [yes] {" "}clear of other numbers
   *[no] {""}
}
tatebo-yokobo-room-for-bar = A number's bar must fit between the other numbers, and what all the ways left to lay it share is certain.
    .name = fitting a bar between other numbers

tatebo-yokobo-one-clue = A bar covers at most one clue.
    .name = one number a bar
tatebo-yokobo-two-clues = { $a } and { $b } are clues of one bar
tatebo-yokobo-not-both = one bar cannot cover both { $cell } and { $other }
    .on = { $result }: otherwise one bar would cover both { $cell } and { $other }
    .off = { $result }: otherwise one bar would cover both { $cell } and { $other }
    .broken = one bar covers both { $cell } and { $other }

tatebo-yokobo-ends = A number in a black cell is how many bars end against it.
    .name = the black numbers
tatebo-yokobo-black = the black { $count } at { $cell }
tatebo-yokobo-bars = { count } bar{ s }
tatebo-yokobo-ending = { tatebo-yokobo-black } has { tatebo-yokobo-bars } ending against it
    .on = { $result }: { tatebo-yokobo-black-state }
    .off = { $result }: { tatebo-yokobo-black-state }
    .broken = { tatebo-yokobo-black } cannot have exactly { tatebo-yokobo-bars } ending against it
tatebo-yokobo-black-state = { tatebo-yokobo-black } { $is_full ->
    [yes] { $count ->
        [0] lets no bar end against it
       *[other] already has its { tatebo-yokobo-bars }
    }
   *[no] needs every bar that can still end against it
}
