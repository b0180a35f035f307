fillomino-notes = A region may hold several givens or none, and may be larger than every given. An answer may be numbers, borders or both.

fillomino-small = No region has more than 3 cells.
fillomino-filled = Split the grid into regions, and write in each cell the area of its region.
fillomino-large = { $subject } { is } in a large region with no clue
    .not = { $subject } { is } not in a large region without a clue

fillomino-area = Regions that touch have different areas, so each connected group of a number has that many cells.
fillomino-wrong-area = the region of { $wanted }s at { $cell } has { cells }
fillomino-region-has = a region of { $count }s has exactly { cells }
fillomino-large-has = a large region has { $least } cells or more

fillomino-border = A border, given or drawn, has different numbers on its two sides.
fillomino-wrong-border = { $a } and { $b } have { $drawn ->
    [yes] the same number across a border
   *[no] different numbers and are marked as joined
}
fillomino-must-differ = { $a } and { $b } differ across their border
