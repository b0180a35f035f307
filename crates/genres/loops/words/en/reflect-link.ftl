reflect-link-notes = In text, `+` is a cross, and `L`, `J`, `Q` and `P` are triangles that fill the lower left, lower right, upper right and upper left, with their number after them. An arm runs on through a cross. The loop may also turn in empty cells.

reflect-link-loop = Draw exactly one loop through the centres of cells.
reflect-link-line = The line does not branch or stop, and crosses itself only at a cross.
reflect-link-triangle = The loop turns at every triangle, by the two sides that it leaves open.
reflect-link-arms = A number counts the cells on the two straight arms from its triangle: its own, and those where the arms turn too.
reflect-link-cross = The loop crosses itself at every cross, and runs straight on both times.
reflect-link-cross-lacks-line = the cross at { $cell } has no line at { $side }
reflect-link-crosses-at = the loop crosses itself at { $cell }
reflect-link-turns-at = the loop turns at the triangle { $cell }
reflect-link-wrong-arms = the arms from { $cell } cover { cells } and need { $number }
reflect-link-arms-cover = the arms from { $cell } cover { cells }
reflect-link-mark-or-gap = a triangle, a cross or a gap
reflect-link-marks = the triangles and crosses
