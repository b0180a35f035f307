icebarn-notes = In text, `~` is ice. Under `[clues]`, `r1c2n=I` and `r5c5e=O` put IN and OUT on the frame, and `r1c1-r1c2=>` is an arrow. The path includes the two segments through the frame. Any cell may stay unvisited.

icebarn-in = IN
icebarn-out = OUT
icebarn-one-door = an Icebarn has one { $name } on its frame, as in `r1c1n={ $door }`, and this has { $count }
icebarn-arrow-lengthwise = the arrow at { $edge } must point from one of its cells to the other
icebarn-one-path = Draw one path through the centres of cells, from IN to OUT, and no other line.
icebarn-misses-door = the path misses { $door } at { $edge }
icebarn-comes-in = the path comes in at { $edge }, heading { $dir }
icebarn-goes-out = the path goes out at { $edge }, heading { $dir }
icebarn-all-one-path = all lines belong to the one path from IN to OUT
icebarn-passes = the path enters { $cell } once and leaves it once, or not at all
icebarn-slides = the path slides straight across the ice at { $cell }
icebarn-arrow = The path passes along every arrow, the way that the arrow points.
icebarn-misses-arrow = the path misses the arrow at { $edge }
icebarn-opposite-arrows = the arrows at { $a } and { $b } point opposite ways along the path
icebarn-follows = the path follows the arrow at { $edge }, heading { $dir }
icebarn-every-patch = The path passes every connected patch of ice.
icebarn-misses-ice = the path misses the ice at { $cell }
icebarn-must-pass = the path must pass the patch of ice at { $cell }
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
