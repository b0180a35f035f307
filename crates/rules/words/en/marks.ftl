### Marked cells. $marks is `shading`, `writing` or `stones`, and $marked says whether the marked cells are meant or the others.

marked-cells = { $marks ->
    [writing] numbers
    [stones] black circles
   *[shading] shaded cells
}
unmarked-cells = { $marks ->
    [writing] empty cells
    [stones] white circles
   *[shading] unshaded cells
}
one-mark = { $marks ->
    [writing] the number
    [stones] the black circle
   *[shading] the shaded cell
}
those-cells = { $marked ->
    [yes] { marked-cells }
   *[no] { unmarked-cells }
}
uniform = { $marked ->
    [yes] { $marks ->
        [writing] all numbers
        [stones] all black
       *[shading] fully shaded
    }
   *[no] { $marks ->
        [writing] all empty
        [stones] all white
       *[shading] fully unshaded
    }
}

no-touch = No two shaded cells share a side.
    .name = the no-touch rule
    .writing = No two numbers share a side.
    .stones = No two black circles share a side.
marks-touch = the { marked-cells } { $a } and { $b } share a side
marks-never-touch = { marked-cells } never share a side
    .off = { $result }: { it } { is } next to { one-mark } at { $anchor }
    .broken = two { marked-cells } touch at { $anchor }

no-2x2 = No 2x2 block is fully shaded.
    .name = the 2x2 rule
    .writing = No 2x2 block is fully written.
no-2x2-unshaded = No 2x2 block is fully unshaded.
    .name = the 2x2 rule for unshaded cells
    .writing = No 2x2 block is all empty.
block-is-uniform = the 2x2 block at { $cell } is { uniform }
block-cannot-be-uniform = the 2x2 block at { $cell } cannot be { uniform }
    .off = { $result }: it would complete a 2x2 block of { marked-cells }
    .on = { $result }: the other three cells of a 2x2 block are { unmarked-cells }
    .broken = the 2x2 block at { $cell } is { uniform }

not-blank = At least one cell is shaded.
    .name = the need for a shaded cell
nothing-shaded = no cell is shaded
something-shaded = some cell must be shaded

shaded-connected = The shaded cells are connected.
    .name = connectivity
    .writing = All written cells are connected.
unshaded-connected = The unshaded cells are connected.
    .name = connectivity
    .writing = The empty cells are connected.
group-cut-off = the { those-cells } at { $cell } are cut off from those at { $main }
must-be-connected = the { those-cells } must be connected
    .on = { must-be-connected-so }
    .off = { must-be-connected-so }
    .broken = the { those-cells } { $is_stranded ->
        [yes] at
       *[no] near
    } { $anchor } are cut off from the rest
must-be-connected-so = { $remark ->
    [only-way-left] { $result }: the { those-cells } at { $anchor } have no other way to the rest
   *[other] { $result }: { it } { is } cut off from the { those-cells }
}
no-diagonal-cut = a diagonal chain of { marked-cells } must not cut the { unmarked-cells } in two
    .off = { $result }: { it } would close a diagonal chain of { marked-cells } with { $anchor }, and cut the { unmarked-cells } in two
    .broken = a diagonal chain of { marked-cells } through { $anchor } cuts the { unmarked-cells } in two

room-count = A room's number is how many of its cells are shaded.
    .name = the rooms' numbers
room-has-shaded = { $room } has { shaded-cells }
    .on = { $result }: { $room } has just enough cells left for its { $count }
    .off = { $count ->
        [0] { $result }: { $room } has a 0
       *[other] { $result }: { $room } already has its { shaded-cells }
    }
    .broken = { $room } cannot have exactly { shaded-cells }
room-misses-count = { room-has-shaded }
    .broken = { $room } has { $is_over ->
        [yes] more than its { shaded-cells }
       *[no] too few cells left for its { $count }
    }
crowding = In a room that is nearly full, few grid points can miss a shaded cell, and the rim can have few gaps.
    .name = counting gaps in a crowded room
crowded-room = { $shaded } shaded cells fit in the room of { $cell } only with { count } gap{ s } to spare between them
    .on = { crowded-room-so }
    .off = { crowded-room-so }
    .broken = { room-of } has too many gaps to fit { $shaded } shaded cells
crowded-room-so = { $result }: to fit { $shaded } shaded cells, { room-of } can leave { $count ->
    [0] no gap
   *[other] only { count } gap{ s }
} along the frame or around a grid point

arrow-count = A number counts the shaded cells in the direction of its arrow, as far as the frame.
    .name = the arrows
arrow-at = the arrow at { $cell }
arrow-points-at = { arrow-at } points at { shaded-cells }
    .on = { $result }: { arrow-at } has just enough cells left for its { $count }
    .off = { $count ->
        [0] { $result }: { arrow-at } counts 0
       *[other] { $result }: { arrow-at } already has its { shaded-cells }
    }
    .broken = { arrow-at } cannot point at exactly { shaded-cells }

sight = A number counts its own cell and the unshaded cells in an unbroken line from it in the four directions.
    .name = lines of sight
number-sees = the { $number } at { $cell } sees { cells }, its own included
    .on = { $result }: the { $number } at { $cell } would otherwise see too many cells
    .off = { $result }: the { $number } at { $cell } cannot see enough cells without { them }
    .broken = the { $number } at { $cell } sees too { $remark ->
        [too-few-in-view] few
        [too-few-elsewhere] few
       *[other] many
    } cells

island-has-two-clues = { $a } and { $b } are clues of one island
island-has-area = the island of the { $area } at { $cell } has { cells }
apart-in-room = the shaded cells { $first } and { $other } are apart in their room

no-four = No four shaded cells follow one another in a row or column.
    .name = the rule against four in a line
    .writing = No four numbers follow one another in a row or column.
    .stones = No four black circles follow one another in a row or column.
no-four-unshaded = No four unshaded cells follow one another in a row or column.
    .name = the rule against four unshaded cells in a line
four-in-line = { $cells } are four { those-cells } in a line
never-four-in-line = { $cells } cannot be four { those-cells } in a line
    .off = { $result }: it would make four { those-cells } in a line, { $cells }
    .on = { $result }: otherwise { $cells } would be four { those-cells } in a line
    .broken = { four-in-line }

so-many-marks = { $marks ->
    [writing] { numbers }
    [stones] { count } black circle{ s }
   *[shading] { shaded-cells }
}
even-lines = Every row and column has an even number of shaded cells, which may be none.
    .name = the even rows and columns
    .writing = Every row and column has an even number of written cells, which may be none.
    .stones = Every row and column has an even number of black circles, which may be none.
line-is-odd = { $line } has { so-many-marks }, which is odd
line-must-be-even = { $line } has an even count of { marked-cells }
    .on = { $result }: { line-is-odd }, and no other cell is left
    .off = { $result }: { $line } has { so-many-marks }, and one more would make that odd
    .broken = { $line } has an odd count of { marked-cells }

two-groups = The shaded cells of each room form exactly two groups, joined only within that room.
    .name = the two groups in each room
    .writing = The numbers of each room form exactly two groups, joined only within that room.
two-groups-needs-rooms = the rule `two-groups` is about rooms, and { $genre } has none
wrong-number-of-groups = the { marked-cells } in { room-of } form { count } group{ s }, and must form two
needs-two-groups = the { marked-cells } in { room-of } form two groups
    .on = { $result }: the { marked-cells } in { room-of } cannot form two groups in any other way
    .off = { $result }: the { marked-cells } in { room-of } could not form exactly two groups otherwise
    .broken = the { marked-cells } in { room-of } cannot form exactly two groups
