yajisan-kazusan-notes = A shaded clue may be true or false, and other arrows count it. A `?` or a number with no arrow says nothing.
    .task = `2>` is the number 2 with an arrow to the right, and `^`, `v` and `<` point up, down and left. A shaded clue may be true or false, and other arrows count it. A clue with `?` or `*` says nothing.

yajisan-kazusan-apart = Shade cells, clues included. No two shaded cells share a side.
    .name = the no-touch rule
yajisan-kazusan-arrow = An unshaded number counts the shaded cells in the direction of its arrow, as far as the frame.
    .name = the arrows
yajisan-kazusan-false = { arrow-points-at } unless it is shaded
    .on = { $result }: its { $count } is false, as { $is_over ->
        [yes] it already points at more shaded cells
       *[no] too few cells in its line can be shaded
    }
    .broken = the unshaded { $count } at { $cell } points at too { $is_over ->
        [yes] many
       *[no] few
    } shaded cells

yajisan-kazusan-fit = The cells that an arrow counts must fit in its line without touching.
    .name = fitting an arrow's count
yajisan-kazusan-needs-room = { arrow-at } needs room to keep { shaded-cells } apart unless it is shaded
    .on = { yajisan-kazusan-needs-room-so }
    .off = { yajisan-kazusan-needs-room-so }
    .broken = { arrow-at } cannot fit its { shaded-cells } apart
yajisan-kazusan-needs-room-so = { $result }: otherwise { arrow-at } cannot fit its { shaded-cells } apart
yajisan-kazusan-no-room = { arrow-at } is false
    .on = { $result }: its { $count } is false, as { shaded-cells } cannot fit in its line without touching
yajisan-kazusan-pair = Two true arrows that point one way along a line differ by the shaded cells between them.
    .name = two arrows in a line
yajisan-kazusan-differ = true arrows at { $cell } and { $other } have { shaded-cells } between them
    .on = { yajisan-kazusan-differ-so }
    .off = { yajisan-kazusan-differ-so }
    .broken = the arrows at { $cell } and { $other } cannot have the { shaded-cells } between them that they need
yajisan-kazusan-differ-so = { $result }: the true arrows at { $cell } and { $other } have { shaded-cells } between them
yajisan-kazusan-not-both = the arrows at { $cell } and { $other } are not both true
    .on = { $result }: to be both true, the arrows at { $cell } and { $other } would need exactly { shaded-cells } between them
yajisan-kazusan-behind = { arrow-at } cannot count fewer than the one ahead of it at { $other }
    .on = { $result }: { arrow-at } counts fewer than the one ahead of it at { $other }, so one is false
    .broken = { arrow-at } counts fewer than the one ahead of it at { $other }

yajisan-kazusan-zero-ahead = The cell in front of a 0 is unshaded. Shading it would unshade the 0 and make it false.
    .name = the cell in front of a 0
    .step = { $result }: shading it would leave the 0 at { $a } unshaded and false
yajisan-kazusan-arrow-touch = The shaded cells that an arrow calls for, or a false arrow itself, must not touch another.
    .name = an arrow that would make cells touch
    .step = { $result }: otherwise, by the arrows and the no-touch rule, { $follows }, and { $broken }
yajisan-kazusan-arrow-cut = The shaded cells that an arrow calls for, or a false arrow itself, must not close a diagonal chain.
    .name = an arrow that would cut the board
    .step = { $result }: otherwise, by the arrows and the no-touch rule, { $follows }, which cuts the unshaded cells in two
