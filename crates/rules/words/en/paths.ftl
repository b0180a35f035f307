line-is-ring = the line through { $cell } closes on itself

is-drawn = { $subject } { is } drawn
    .not = { $subject } { is } crossed out

is-travelled-up = { $subject } { is } travelled upward
    .not = { $subject } { is } not travelled upward
is-travelled-down = { $subject } { is } travelled downward
    .not = { $subject } { is } not travelled downward
is-travelled-left = { $subject } { is } travelled to the left
    .not = { $subject } { is } not travelled to the left
is-travelled-right = { $subject } { is } travelled to the right
    .not = { $subject } { is } not travelled to the right
