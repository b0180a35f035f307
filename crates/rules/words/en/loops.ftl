line = The line does not branch, cross itself or stop.
    .name = the unbroken line
line-branches = the line branches at { $point }
line-stops = the line stops at { $point }
loop-runs-on = the line cannot branch or stop at { $point }
    .on = { $result }: the line at { $point } has no other way on
    .off = { $lines ->
        [0] { $result }: it would be a dead end at { $point }
       *[other] { $result }: the line already passes through { $point }
    }
    .broken = the line { $lines ->
        [3] branches
        [4] branches
       *[other] comes to a dead end
    } at { $point }

one-loop = There is exactly one loop.
    .name = the single loop
no-loop = there is no loop
loop-leaves-lines = the loop through { $point } is closed, and other lines lie apart from it
must-be-a-loop = there must be a loop
    .on = { $result }: there must be a loop, and no other edge is left
    .broken = no edge is left for a loop
all-one-loop = all lines belong to one loop
    .off = { $remark ->
        [loop-complete] the loop is closed, so every other edge is crossed out
       *[other] { $result }: a line there would close the loop too early, leaving other lines out
    }
    .broken = the loop closes too early, leaving other lines out

every-cell = The loop visits every cell.
    .name = the visit to every cell
every-point = The loop visits every grid point.
    .name = the visit to every point
no-line-passes = no line passes { $point }
loop-must-visit = the loop must visit { $point }
    .on = { $result }: the loop must visit { $point }, which has only two ways left
    .broken = the loop cannot pass through { $point }
loop-is-even = a loop visits an even number of { $centres ->
    [yes] cells
   *[no] points
}

inside-outside = Each crossing of the loop leads from outside it to inside, or back, so a place is inside if a way to it from the frame crosses an odd number of lines. A line parts two places that are on different sides, and no others.
    .name = inside and outside
crossing-changes-side = crossing the loop changes sides
    .broken = some part of the board is both inside the loop and outside it
each-side-connected = the inside of the loop is connected, and so is the outside
sides-known = { $first }, and { $second }
    .on = { $result }: { $first }, and { $second }
    .off = { $result }: { $first }, and { $second }
    .broken = { $edge } is { $is_drawn ->
        [yes] drawn
       *[no] crossed out
    }, though { $first }, and { $second }
face-beside = its { $dir ->
    [up] upper
    [down] lower
    [left] left
   *[right] right
} side
frame-is-outside = { $centres ->
    [yes] { $face } is outside, on the frame
   *[no] beyond the frame is outside
}
face-has-side = { $face } is { $is_inside ->
    [yes] inside
   *[no] outside
}, { $count ->
    [0] open to
    [1] across one line from
   *[other] across { lines } ({ $is_inside ->
        [yes] odd
       *[no] even
    }) from
} the { side }{ $way ->
    [straight] {""}
    [named] {" "}via { $turns }
   *[winding] {" "}round bends
}
closing-early = Before you draw an edge or cross it out, follow the lines that this forces. They must not close a loop that leaves other lines outside.
    .name = a look ahead for a loop that closes too early
    .step = { $result }: otherwise { $follows }, and { $broken }
dead-end = Before you draw an edge or cross it out, follow the lines that this forces. None of them may run into a dead end or into the side of another.
    .name = a look ahead for a dead end or a branch
    .step = { $result }: otherwise { $follows }, and { $broken }
