fillomino-notes = A region may hold several givens or none, and may be larger than every given. An answer may be numbers, borders or both.
    .task = A region may hold several givens or none, and may be larger than every given.

fillomino-small = No region has more than 3 cells.
fillomino-filled = Split the grid into regions, and write in each cell the area of its region.
    .name = cells with one number left
fillomino-large = { $subject } { is } in a large region with no clue
    .not = { $subject } { is } not in a large region without a clue

## A cell with one number left. Its gap is the empty cells that it is connected to.

fillomino-only-number = An empty cell joins a region that can reach it, or is in a new one that fits its gap and touches no equal. Often that leaves one number.
    .name = the only number in reach
fillomino-one-reaches = only a region of { $number } reaches it
fillomino-none-reaches = no { $is_other ->
    [yes] other region
   *[no] region
} reaches it
fillomino-gap = its gap has { $count ->
    [1] just one cell
   *[other] { cells }
}
fillomino-beside-one = a 1 there would touch another
fillomino-gap-less-one = in its { $gap }-cell gap a { $number } would touch an equal
fillomino-gap-less-all = any { $is_other ->
    [yes] other size
   *[no] new region
} in its { $gap }-cell gap would touch an equal

fillomino-area = Regions that touch have different areas, so each connected group of a number has that many cells.
    .name = the regions' areas
fillomino-wrong-area = the region of { $wanted }s at { $cell } has { cells }
fillomino-region-has = a region of { $count }s has exactly { cells }
fillomino-regions-fit = each region has as many cells as its number
fillomino-too-many = too many { $number }s join up at { $cell }
    .broken = too many { $number }s join up at { $cell }
fillomino-cannot-be = no region of { $number } fits at { $cell }
    .off = { $result }: no region of { $number } can reach it or start there
    .broken = no region of { $number } fits at { $cell }
fillomino-cannot-be-without = no region of { $number } fits at { $cell }
    .off = { $result }: such a region would need { $lost }, where { $number } is ruled out
    .broken = a region of { $number } at { $cell } would need { $lost }, where { $number } is ruled out
fillomino-must-grow = { $region } needs room to grow
    .on = { $result }: { fillomino-lacks-room }
    .broken = { $region } has too little room
fillomino-must-grow-clear = { $region } needs room to grow
    .on = { $result }: { fillomino-lacks-room }, as { fillomino-overfull }
    .broken = { $region } has too little room, as { fillomino-overfull }
fillomino-lacks-room = { $region } has { $is_one_way ->
    [yes] no other way to grow
   *[no] too little room without { them }
}
fillomino-overfull = { $overfull } would join too many { $number }s
fillomino-large-has = a large region has { $least } cells or more
    .on = { $result }: the large region there needs { $least } cells or more
    .off = { $result }: there is no room for { $least } cells or more
    .broken = no large region with a size of its own fits near { $anchor }

fillomino-fit = A region that lacks a few cells has few ways to finish, and none may shut another region in. It takes the cells that the rest share.
    .name = the ways to finish a region
fillomino-must-finish = { $region } has few ways to finish
    .on = { $result }: every way to finish { $region } takes { them }
    .broken = { $region } cannot be finished
fillomino-must-spare = { $region } must leave room for { $victims }
    .on = { $result }: any other way to finish { $region } leaves { $victims } too little room
    .broken = every way to finish { $region } leaves { $victims } too little room
fillomino-shared-gap = The regions that must grow into a gap use up some of its cells, and a new region there is no larger than the rest.
    .name = counting a gap's cells
fillomino-takes-gap = { fillomino-gap-is-taken }
    .off = { $result }: { fillomino-gap-is-taken }
    .broken = too little is left, as { fillomino-gap-is-taken }
fillomino-gap-is-taken = the { $gap }-cell gap at { $cell } loses at least { $takers }, leaving { $left }
fillomino-taker = { $need } to { $region }
fillomino-bottleneck = If the region of a cell must take another cell whichever number it has, then the two have the same number.
    .name = a bottleneck
fillomino-must-pass = the region of { $cell } must take { $neck }
    .off = { $result }: { $cell } is { $left }, { $why ->
        [equals] as other sizes would touch an equal
        [gap] as other sizes touch an equal or overflow its { $gap }-cell gap
       *[notes] by its neighbours and earlier notes
    }, so its region must take { $neck }
    .broken = the region of { $cell } cannot take { $neck }, which it needs
fillomino-or-more = at least { $least }

fillomino-dead-gap = A number is ruled out if it leaves an empty cell that no region can fill.
    .name = a gap that nothing could fill
    .step = { $result }: otherwise { $broken }

fillomino-border = A border, given or drawn, has different numbers on its two sides.
    .name = the given borders
fillomino-wrong-border = { $a } and { $b } have { $drawn ->
    [yes] the same number across a border
   *[no] different numbers and are marked as joined
}
fillomino-must-differ = { $a } and { $b } differ across their border
    .off = { $result }: a border parts { $a } from { $b }
    .broken = { $a } and { $b } are equal across a border
