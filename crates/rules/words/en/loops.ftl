line = The line does not branch, cross itself or stop.
line-branches = the line branches at { $point }
line-stops = the line stops at { $point }
loop-runs-on = the loop cannot branch or stop at { $point }

one-loop = There is exactly one loop.
no-loop = there is no loop
loop-leaves-lines = the loop through { $point } is closed, and other lines lie apart from it
must-be-a-loop = there must be a loop
all-one-loop = all lines belong to one loop

every-cell = The loop visits every cell.
every-point = The loop visits every grid point.
no-line-passes = no line passes { $point }
loop-must-visit = the loop must visit { $point }
loop-is-even = a loop visits an even number of { $centres ->
    [yes] cells
   *[no] points
}

inside-outside = Each crossing of the loop leads from outside it to inside, or back.
crossing-changes-side = each crossing of the loop leads from outside it to inside, or back
each-side-connected = the inside of the loop is connected, and so is the outside
