### Things that are counted or pointed at, and what facts say of them.

cells = { count } cell{ s }
shaded-cells = { count } shaded cell{ s }
lines = { count } line{ s }
numbers = { count } number{ s }
rows = { count } row{ s }
ways = { count } way{ s }

difficulty-name = { $difficulty }
item = item { $number }
row-or-column = { $is_row ->
    [yes] row
   *[no] column
} { $number }
the-heading = the top of the puzzle
room-of = the room of { $cell }
corner-of = the { $top ->
    [yes] top
   *[no] bottom
} { $left ->
    [yes] left
   *[no] right
} corner of { $cell }
side = { $dir ->
    [up] top
    [down] bottom
    [left] left
   *[right] right
}
sides-of = { $count ->
    [4] all sides of { $cell }
   *[other] the { $sides } of { $cell }
}
clue-at = the { $clue } at { $place }

is-shaded = { $subject } { is } shaded
    .not = { $subject } { is } unshaded
is-on-loop = { $subject } { is } part of the loop
    .not = { $subject } { is } crossed out
is-border = { $subject } { is } on a border
    .not = { $subject } { is } not on a border
is-value = { $subject } { is } { $value }
    .not = { $subject } { is } not { $value }
is-numbered = { $subject } { is } numbered
