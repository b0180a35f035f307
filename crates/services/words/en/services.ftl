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
aim-not-met = no such { $genre } of size { $size } turned up; { $advice ->
    [too-easy] the nearest was too easy or had too many clues, so try a larger size, a lower level, more clues or the symmetry `none`
    [too-hard] the nearest was too hard or had too few clues, so try a higher level or fewer clues
   *[theme] logic solved none that fit the theme, so allow more values, clues or sizes of rooms, or a higher difficulty
}
no-such-level = there is no level { $level }; choose 1 to 10
genre-has-no-levels = { $genre } has no published puzzles to compare with, so it has no levels; choose a difficulty
no-such-technique = there is no technique { $id } in this genre; `techniques { $genre }` lists them
technique-assumes-uniqueness = that technique assumes that there is one solution, and generated puzzles never need that
technique-sets-difficulty = a puzzle that needs that technique and nothing harder is { $difficulty }; leave the difficulty open
best-of-is-wrong = the best can be kept of 1 to { $most } puzzles
theme-needs-board = { $genre } has no blank board to put clues on, so it takes no theme or pattern
theme-needs-numbers = the clues of { $genre } show no numbers, so their values cannot be chosen
theme-value-too-large = no clue of { $genre } can be { $value }; the largest is { $most }
theme-needs-rooms = { $genre } has no rooms, so their sizes cannot be chosen
theme-rooms-do-not-fit = rooms of { $least } to { $most } cells cannot fill a board of size { $size }; allow other sizes
theme-clues-do-not-fit = a board of size { $size } cannot have from { $least } to { $most } clues; ask for fewer, with the smaller number first
design-needs-rooms = { $genre } has no rooms, so it takes no design; choose a symmetry for its clues
design-needs-spare-clues = the rooms of { $genre } are made to fit its solution, so its only design is `symmetric-rooms`
design-needs-cell-clues = { $genre } has no clues in cells; choose the design `symmetric-rooms` or `motif`
draft-takes-no-aim = finishing a draft takes no level, technique or theme
draft-is-finished = the draft is already unique and logical
draft-has-no-solution = the draft has no solution; `solve` shows which clues conflict
draft-cannot-be-finished = no clues were found that make this draft unique and logical; try again, or change its layout
pattern-needs-cell-clues = { $genre } has no clues in cells, so it takes no pattern
picture-stays-open = logic cannot recover this picture, even retouched; choose a smaller size, or a picture with larger dark areas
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

cannot-be-turned = the clue at { $place } has no mirror image in { $genre }
cannot-lie-on-its-side = the rows and columns of a { $size } { $genre } follow different rules, so it can only be flipped
no-such-tool = { $genre } has no tool { $tool }
no-such-wall = { $genre } has no wall at { $place }
no-such-header = expected the header `title` or `author`, found { $key }
