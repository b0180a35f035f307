castle-wall-notes = The colours are `w` for white, `b` for black and `g` for grey. An arrow counts past other clues, as far as the frame. A `?` counts nothing. As in pzprjs, a number with no arrow allows no solution, though cspuz_core passes over it.
    .task = `w2>` is a white clue with the number 2 and an arrow to the right. `b` is black and `g` grey, and `^`, `v` and `<` point up, down and left. A letter alone has no arrow. An arrow counts past other clues, as far as the frame. A `?` counts nothing.
castle-wall-a-colour = a colour from 0 to 2, or a gap
castle-wall-loop = Draw exactly one loop through the centres of cells that have no clue.
    .name = the single loop

castle-wall-sides = A white clue lies inside the loop, and a black clue outside. A grey one may lie on either side.
    .name = the colours of the clues
castle-wall-frame = the frame
castle-wall-clue = the { $is_white ->
    [yes] white
   *[no] black
} clue at { $cell }
castle-wall-on-wrong-side = { castle-wall-clue } lies { $is_white ->
    [yes] outside
   *[no] inside
} the loop
castle-wall-keeps-side = { castle-wall-clue } lies { $is_white ->
    [yes] inside
   *[no] outside
} the loop
castle-wall-facing = { $a } and { $b } lie on { $differ ->
        [yes] different sides
       *[no] the same side
    } of the loop
    .on = { $result }: the loop must pass between { $a } and { $b }
    .off = { $result }: it would part { $a } from { $b }, which lie on the same side
    .broken = the loop { $differ ->
        [yes] cannot pass
       *[no] passes
    } between { $a } and { $b }

castle-wall-lengths = A number is the total length of the lines that run along its row or column in the direction of its arrow. From one centre to the next counts as 1.
    .name = the arrows
castle-wall-no-arrow = the number at { $cell } has no arrow
    .broken = the number at { $cell } has no arrow
castle-wall-segments = { count } segment{ s }
castle-wall-arrow = the arrow at { $cell } points along { castle-wall-segments }
    .on = { $result }: the { $count } at { $cell } has just enough edges left
    .off = { $count ->
        [0] { $result }: the 0 at { $cell } points along { them }
       *[other] { $result }: the { $count } at { $cell } already has its { castle-wall-segments }
    }
    .broken = the { $count } at { $cell } has too { $is_over ->
        [yes] many segments
       *[no] few edges left
    }

## Techniques

castle-wall-inside-outside = Each crossing of the loop changes sides. So a way between two clues of one colour crosses it an even number of times, and a way from white to black an odd number. The frame counts as black.
    .name = inside and outside
castle-wall-route = a way from { $a } { $is_round ->
    [yes] back to itself
   *[no] to { $b }
}
castle-wall-parity = { $differ ->
    [yes] an odd
   *[no] an even
} number of lines
castle-wall-way = { castle-wall-route } crosses { castle-wall-parity }
    .on = { $result }: across it, { castle-wall-route } needs { castle-wall-parity }, and has { $count }
    .off = { $result }: across it, { castle-wall-route } needs { castle-wall-parity }, and has { $count }
    .broken = { castle-wall-route } cannot cross { castle-wall-parity }
castle-wall-difference = If two arrows in a line point the same way, the difference of their numbers is the length of the lines between them.
    .name = the difference of two arrows
castle-wall-gap = the arrows at { $cell } and { $next } leave { castle-wall-segments } between them
castle-wall-between = { castle-wall-gap }
    .on = { $result }: { castle-wall-gap }, and no other edge is left there
    .off = { $result }: { castle-wall-gap }, and no more
    .broken = { castle-wall-gap }, but there are too { $is_over ->
        [yes] many
       *[no] few
    }
castle-wall-counting-ahead = Before you draw an edge or cross it out, follow the lines that this forces, and count them against the arrows that they run along.
    .name = a look ahead at an arrow's count
    .step = { $result }: otherwise { $follows }, and { $broken }
castle-wall-wrong-side = Before you draw an edge or cross it out, follow the lines that this forces. They must be able to run on with each clue on its own side.
    .name = a look ahead at the sides of the clues
    .step = { $result }: otherwise { $follows }, and { $broken }
