icebarn-notes = In text, `~` is ice. Under `[clues]`, `r1c2n=I` and `r5c5e=O` put IN and OUT on the frame, and `r1c1-r1c2=>` is an arrow. The path includes the two segments through the frame. Any cell may stay unvisited.
    .task = `~` is ice. `r1c2n=I` puts IN on the north side of r1c2, and `O` is OUT. `r1c1-r1c2=>` is an arrow to the right between those cells, and `^`, `v` and `<` point up, down and left. Any cell may stay unvisited.

icebarn-in = IN
icebarn-out = OUT
icebarn-one-door = an Icebarn has one { $name } on its frame, as in `r1c1n={ $door }`, and this has { $count }
icebarn-arrow-lengthwise = the arrow at { $edge } must point from one of its cells to the other
icebarn-one-path = Draw one path through the centres of cells, from IN to OUT, and no other line.
    .name = the single path
icebarn-misses-door = the path misses { $door } at { $edge }
icebarn-comes-in = the path comes in at { $edge }, heading { $dir }
    .on = the path comes in by IN, at { $edge }
    .broken = the path misses IN
icebarn-goes-out = the path goes out at { $edge }, heading { $dir }
    .on = the path goes out by OUT, at { $edge }
    .broken = the path misses OUT
icebarn-all-one-path = all lines belong to the one path from IN to OUT
    .off = { $remark ->
        [loop-complete] the path is complete, so every other edge is crossed out
       *[other] { $result }: a line there would close a ring, or reach OUT with other lines left over
    }
    .broken = the line closes a ring, or reaches OUT with other lines left over
icebarn-slides = the path slides straight across the ice at { $cell }
    .on = { $result }: it slides straight across the ice at { $cell }
    .off = { $result }: a line there could not slide straight across the ice at { $cell }
    .because = { $result }: the path slides straight across { $cell }, and { $because }
    .broken = the path cannot slide straight across the ice at { $cell }
icebarn-arrow = The path passes along every arrow, the way that the arrow points.
    .name = the arrows
icebarn-misses-arrow = the path misses the arrow at { $edge }
icebarn-opposite-arrows = the arrows at { $a } and { $b } point opposite ways along the path
icebarn-follows = the path follows the arrow at { $edge }, heading { $dir }
    .on = the path follows the arrow at { $edge }, heading { $dir }
    .broken = the path misses the arrow at { $edge }
icebarn-every-patch = The path passes every connected patch of ice.
    .name = the visit to every patch of ice
icebarn-misses-ice = the path misses the ice at { $cell }
icebarn-must-pass = the path must pass the patch of ice at { $cell }
    .on = { $result }: the patch of ice at { $cell } has no other way in
    .broken = the path misses the patch of ice at { $cell }
icebarn-fourfold = IN and OUT cannot have a fourfold symmetry; choose a half turn or one mirror

icebarn-slash-and = `/` and { $before }
icebarn-place-of-in = the place of IN
icebarn-place-of-out = the place of OUT
icebarn-arrow-or-gap = an arrow or a gap
icebarn-arrow-list = a list of arrows
icebarn-cell-number = the number of a cell
icebarn-plus-or-slash = `+` or `/`
icebarn-ice = the ice
icebarn-cut-short = the link is cut short before the places of IN and OUT
icebarn-in-on-frame = the place of IN on the frame
icebarn-out-on-frame = the place of OUT on the frame
icebarn-arrows = the arrows

## Techniques

icebarn-closing-early = Before you settle an edge, follow the lines that this forces across the ice. They must not close a ring, or reach OUT too soon.
    .name = a look ahead for a ring
    .step = { $result }: otherwise { $follows }, and { $broken }
icebarn-last-crossing = If only one row or column is left by which the path can cross a patch of ice, it takes that one.
    .name = the last way across a patch
    .step = { $result }: otherwise { $follows }, and { $broken }
icebarn-head-on = Before you settle an edge, follow the lines that this forces, with their directions. None may stop, branch or meet another head-on.
    .name = a look ahead for a collision
    .step = { $result }: otherwise { $follows }, and { $broken }
