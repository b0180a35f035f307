nurimaze-notes = `S` and `G` are the start and the goal, `o` is a circle and `t` a triangle. The route is not part of the answer, since the shading leaves only one.
    .task = `S` and `G` are the start and the goal, `o` is a circle and `t` a triangle. Only the shading is asked for, and not the route.
nurimaze-the-marks = the marks
nurimaze-needs-one = a Nurimaze has exactly one `{ $mark }`, and this has { $count }

nurimaze-tiles = Shade each tile completely or not at all. A tile with S, G, a circle or a triangle stays unshaded.
    .name = whole tiles
nurimaze-one-colour = a tile is all of one colour
    .on = { $result }: a tile is all of one colour
    .off = { nurimaze-one-colour.on }
    .broken = the tile of { $subject } must be both shaded and unshaded

nurimaze-block = the 2x2 block at { $cell } cannot be { uniform }
    .on = { nurimaze-block-so }
    .off = { nurimaze-block-so }
    .broken = the 2x2 block at { $cell } is { uniform }
nurimaze-block-so = { $result }: otherwise the 2x2 block at { $cell } would be { uniform }

nurimaze-no-loop = The unshaded cells form no loop.
    .name = the ban on loops
nurimaze-loop-around = the unshaded cells form a loop around { $cell }
nurimaze-reach-frame = no loop may go around a shaded cell
    .on = { $result }: otherwise a loop of unshaded cells would close around { $anchor }
    .off = { $result }: a loop of unshaded cells already goes around { them }
    .broken = a loop of unshaded cells goes around { $anchor }
nurimaze-would-close = the unshaded cells form no loop
    .on = { $result }: otherwise { it } would close a loop of unshaded cells
    .broken = the unshaded cells form a loop through { $anchor }

nurimaze-route = The route from S to G through the unshaded cells passes every circle and no triangle.
    .name = the route
nurimaze-keeps-marks = the route passes every circle and no triangle
nurimaze-passes-triangle = the route from S to G passes the triangle at { $cell }
nurimaze-misses-circle = the route from S to G misses the circle at { $cell }
nurimaze-shuns-triangle = the route must avoid the triangle at { $cell }
    .on = { $result }: otherwise two marks of the route would be joined through the triangle at { $cell }
    .broken = the route passes the triangle at { $cell }
nurimaze-cannot-fork = the route cannot fork at { $cell }
    .on = { $result }: otherwise, to pass all its marks, the route would have to { nurimaze-fork }
    .broken = the route would have to { nurimaze-fork }
nurimaze-fork = { $is_end ->
    [yes] go on past its end at { $cell }
   *[no] fork at { $cell }
}
nurimaze-needs-circle = the route must pass the circle at { $cell }
    .on = { $result }: otherwise S and G would be joined without the circle at { $cell }
    .broken = S and G are joined without the circle at { $cell }
nurimaze-needs-sides = the route must get to { nurimaze-stop }
    .off = { $result }: { $is_end ->
        [yes] the route has only one side left by which to reach
       *[no] the route has only two sides left by which to enter and leave
    } { nurimaze-stop }
    .broken = the route cannot { $is_end ->
        [yes] get to
       *[no] both enter and leave
    } { nurimaze-stop }
nurimaze-stop = { $is_end ->
    [yes] its end at { $cell }
   *[no] the circle at { $cell }
}

nurimaze-way-through = The route must get from S to G around the triangles, and enter and leave each circle by different cells. A tile that it cannot do without is unshaded.
    .name = the route's only way
nurimaze-around-triangles = the route must get from S to G around the triangles
    .off = { $result }: the route has no other way from S to G that avoids the triangles
    .broken = no way from S to G avoids the triangles
nurimaze-in-and-out = the route must enter and leave the circle at { $cell }
    .off = { $result }: otherwise the route could not both reach and leave the circle at { $cell }
    .broken = the route cannot both reach and leave the circle at { $cell }
