### Marked cells. $marks is `shading` or `writing`, and $marked says whether the marked cells are meant or the others.

marked-cells = { $marks ->
    [writing] numbers
   *[shading] shaded cells
}
unmarked-cells = { $marks ->
    [writing] empty cells
   *[shading] unshaded cells
}
those-cells = { $marked ->
    [yes] { marked-cells }
   *[no] { unmarked-cells }
}
uniform = { $marked ->
    [yes] { $marks ->
        [writing] all numbers
       *[shading] fully shaded
    }
   *[no] { $marks ->
        [writing] all empty
       *[shading] fully unshaded
    }
}

no-touch = No two shaded cells share a side.
marks-touch = the { marked-cells } { $a } and { $b } share a side
marks-never-touch = { marked-cells } never share a side

no-2x2 = No 2x2 block is fully shaded.
no-2x2-unshaded = No 2x2 block is fully unshaded.
block-is-uniform = the 2x2 block at { $cell } is { uniform }
block-cannot-be-uniform = the 2x2 block at { $cell } cannot be { uniform }

not-blank = At least one cell is shaded.
nothing-shaded = no cell is shaded
something-shaded = some cell must be shaded

shaded-connected = The shaded cells are connected.
unshaded-connected = The unshaded cells are connected.
group-cut-off = the { those-cells } at { $cell } are cut off from those at { $main }
must-be-connected = the { those-cells } must be connected
no-diagonal-cut = a diagonal chain of { marked-cells } must not cut the { unmarked-cells } in two

room-count = A room's number is how many of its cells are shaded.
room-has-shaded = { $room } has { shaded-cells }
crowding = In a room that is nearly full, few grid points can miss a shaded cell, and the rim can have few gaps.
crowded-room = { $shaded } shaded cells fit in the room of { $cell } only with { count } gap{ s } to spare between them

arrow-count = A number counts the shaded cells in the direction of its arrow, as far as the frame.
arrow-at = the arrow at { $cell }
arrow-points-at = { arrow-at } points at { shaded-cells }

sight = A number counts its own cell and the unshaded cells in an unbroken line from it in the four directions.
number-sees = the { $number } at { $cell } sees { cells }, its own included

island-has-two-clues = { $a } and { $b } are clues of one island
island-has-area = the island of the { $area } at { $cell } has { cells }
apart-in-room = the shaded cells { $first } and { $other } are apart in their room
