yajisan-kazusan-notes = A shaded clue may be true or false, and other arrows count it. A `?` or a number with no arrow says nothing.

yajisan-kazusan-apart = Shade cells, clues included. No two shaded cells share a side.
yajisan-kazusan-arrow = An unshaded number counts the shaded cells in the direction of its arrow, as far as the frame.
yajisan-kazusan-too-short = { arrow-at } points at fewer than { cells }, which makes it false
yajisan-kazusan-points-at = { arrow-points-at } unless it is shaded

yajisan-kazusan-fit = The cells that an arrow counts must fit in its line without touching.
yajisan-kazusan-needs-room = { arrow-at } needs room to keep { shaded-cells } apart unless it is shaded
yajisan-kazusan-pair = Two true arrows that point one way along a line differ by the shaded cells between them.
yajisan-kazusan-differ = true arrows at { $cell } and { $other } differ by the shaded cells between them
