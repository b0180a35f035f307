## Checking

value-out-of-range = { $place } has { $value }, and takes { $low } to { $high }
differs-from-given = { $place } has { $value }, and is given as { $given }
nothing-goes-here = nothing can be written at { $place }

## Generating

trial-is-not-generated = only puzzles that logic solves are generated; choose easy, medium or hard
no-time-to-generate = time ran out before a puzzle was found
none-turned-up = no { $difficulty } { $genre } of size { $size } turned up; try { $advice ->
    [too-easy] a larger size or a lower difficulty
    [symmetric] the symmetry `none`, or another size or difficulty
   *[plain] another size or difficulty
}
draft-is-finished = the draft is already unique and logical
draft-has-no-solution = the draft has no solution; `solve` shows which clues conflict
draft-cannot-be-finished = no clues that can be added make this draft unique and logical; change its layout, or allow a higher difficulty
pattern-needs-board = { $genre } has no blank board to put clues on, so it takes no pattern
pattern-needs-cell-clues = { $genre } has no clues in cells, so it takes no pattern
pattern-is-empty = the pattern marks no cell
pattern-does-not-suit = the pattern does not suit the genre
pattern-not-met = no puzzle with clues on exactly those cells turned up; mark more cells, or leave the difficulty open
no-time-to-minimize = time ran out before all clues were tried
minimize-needs-unique = only a puzzle with exactly one solution can be minimized

## Answer keys

no-such-line = the puzzle has no { $column ->
    [yes] column
   *[no] row
} { $mark }
no-line-marked = mark at least one row or column

## Editing

no-such-tool = { $genre } has no tool { $tool }
no-such-wall = { $genre } has no wall at { $place }
no-such-header = expected the header `title` or `author`, found { $key }
