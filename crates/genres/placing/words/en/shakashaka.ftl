shakashaka-notes = As in pzprjs, a board with no triangle is not a solution, though cspuz_core allows one. A triangle is named by its black corner. Its value is 1 at the bottom left, 2 at the bottom right, 3 at the top right and 4 at the top left.
    .task = `#` is a black cell, and `#2` one with the number 2. A white rectangle may be upright or tilted.
shakashaka-empty = { $subject } stay{ verb-s } white
    .not = { $subject } cannot stay white
shakashaka-cut = { $subject } get{ verb-s } a triangle
    .not = { $subject } get{ verb-s } no triangle
shakashaka-quarter = { $top ->
    [yes] top
   *[no] bottom
}-{ $left ->
    [yes] left
   *[no] right
}
shakashaka-triangle = { $subject } { has } a { $value } triangle
    .not = { $subject } { has } no { $value } triangle
shakashaka-nothing-else = no other triangle would leave rectangles
    .on = { $value ->
        [none] { $result }: the slope of any triangle there would run into something
       *[other] { $result }: the slope of any other triangle there would run into something
    }
    .broken = no triangle fits at { $subject }

shakashaka-rectangles = Blacken one half of some white cells, as a triangle, so that each white area is a rectangle, upright or at 45 degrees.
    .name = the white rectangles
shakashaka-wrong-angle = a white area has an angle of { $degrees } degrees at { $corner }
shakashaka-end = the { side } end of the slope at { $cell }
shakashaka-slope = { shakashaka-end } must turn or run straight on
    .on = { $case ->
        [turn] { $result }: { shakashaka-end } cannot run straight on, so it turns
       *[straight] { $result }: { shakashaka-end } cannot turn, so it runs straight on
    }
    .off = { $result }: otherwise { shakashaka-end } could neither turn nor run straight on
    .broken = { shakashaka-end } can neither turn nor run straight on
shakashaka-no-notch = no white area has an inward corner at { $corner }
    .on = { $result }: otherwise a white area would have an inward corner at { $corner }
    .off = { $result }: otherwise a white area would have an inward corner at { $corner }
    .broken = a white area has an inward corner at { $corner }

shakashaka-count = A number is how many triangles share a side with its cell.
    .name = the numbers
shakashaka-triangles = { count } triangle{ s }
shakashaka-beside = the { $count } at { $cell } has { shakashaka-triangles } beside it
    .on = { $result }: the { $count } at { $cell } has just enough cells left
    .off = { $count ->
        [0] { $result }: { it } { is } beside the 0 at { $cell }
       *[other] { $result }: the { $count } at { $cell } already has { shakashaka-triangles }
    }
    .broken = the { $count } at { $cell } has too { $is_over ->
        [yes] many triangles
       *[no] few cells left for { shakashaka-triangles }
    }

shakashaka-not-blank = There is at least one triangle.
    .name = the need for a triangle
shakashaka-no-triangle = there is no triangle
shakashaka-some-triangle = there must be a triangle

## Techniques

shakashaka-upright-area = A white cell beside a black cell or the frame lies in an upright rectangle, so no triangle turns a white side to it.
    .name = an upright rectangle
shakashaka-wall = { $is_frame ->
    [yes] the frame
   *[no] a black cell
}
shakashaka-upright = beside { shakashaka-wall }, a white { $cell } lies in an upright rectangle
    .on = { $result }: white beside { shakashaka-wall }, { $cell } would lie in an upright rectangle, which no slope can face
    .off = { $result }: white beside { shakashaka-wall }, { $cell } lies in an upright rectangle, which no slope can face
    .broken = a slope faces { $cell }, which lies in an upright rectangle beside { shakashaka-wall }
shakashaka-slope-ahead = Before you settle a cell, follow the slopes that this forces. Each must be able to turn or run on, and none may leave an inward corner.
    .name = a look ahead along a slope
    .step = { $result }: otherwise { $follows }, and { $broken }
shakashaka-number-ahead = Before you settle a cell, see which triangles that forces or forbids beside a number.
    .name = a look ahead to a number
    .step = { $result }: otherwise { $follows }, and { $broken }
shakashaka-no-room-left = A choice is out if it takes the last triangle from a cell that needs one, or the last way on from a slope.
    .name = a neighbour left with no triangle
    .step = { $result }, or else { $broken }
