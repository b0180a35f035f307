line = The line does not branch, cross itself or stop.
    .name = following the line
line-branches = the line branches at { $point }
line-stops = the line stops at { $point }
loop-runs-on = the loop cannot branch or stop at { $point }
    .on = { $result }: the line at { $point } has no other way on
    .off = { $result }: the line would branch or stop at { $point }
    .broken = the line branches or stops at { $point }

one-loop = There is exactly one loop.
    .name = the single loop
no-loop = there is no loop
loop-leaves-lines = the loop through { $point } is closed, and other lines lie apart from it
must-be-a-loop = there must be a loop
all-one-loop = all lines belong to one loop
    .off = { $remark ->
        [loop-complete] the loop is closed, so every other edge is crossed out
       *[other] { $result }: it would close a small loop and leave other lines outside
    }
    .broken = a loop closes and leaves other lines outside

every-cell = The loop visits every cell.
    .name = visiting every cell
every-point = The loop visits every grid point.
    .name = visiting every point
no-line-passes = no line passes { $point }
loop-must-visit = the loop must visit { $point }
    .on = { $result }: the loop must visit { $point }, which has only two ways left
    .broken = the loop cannot pass through { $point }
loop-is-even = a loop visits an even number of { $centres ->
    [yes] cells
   *[no] points
}

inside-outside = Each crossing of the loop leads from outside it to inside, or back.
    .name = inside and outside
crossing-changes-side = each crossing of the loop leads from outside it to inside, or back
each-side-connected = the inside of the loop is connected, and so is the outside
