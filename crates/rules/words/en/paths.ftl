line-is-ring = the line through { $cell } closes on itself

is-drawn = { $subject } { is } drawn
    .not = { $subject } { is } crossed out

is-travelled-up = { $subject } run{ verb-s } up
    .not = { $subject } cannot run up
is-travelled-down = { $subject } run{ verb-s } down
    .not = { $subject } cannot run down
is-travelled-left = { $subject } run{ verb-s } left
    .not = { $subject } cannot run left
is-travelled-right = { $subject } run{ verb-s } right
    .not = { $subject } cannot run right
line-runs = the line runs { $runs }
run-from = from { $from } { $is_long ->
    [yes] along
   *[no] to
} { $rest }
more-runs = { count } more stretch{ $count ->
    [1] {""}
   *[other] es
}
edges-crossed-out = { count } other edges are crossed out
