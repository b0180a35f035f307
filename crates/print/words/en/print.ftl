## Files

not-a-picture-format = expected the format `svg`, `png` or `pdf`
picture-has-no-area = the picture is empty or too large
cannot-draw = the picture cannot be drawn: { $fault }
too-many-pixels = it has over { $limit } pixels; scale it down
not-a-png = it is not a PNG that can be read: { $fault }
no-font-has = no font on this machine has { $characters }, which will print as empty boxes; install one that does

## Booklets

book-several-solutions = it has several solutions, and one is printed
book-no-solution = it has no solution
book-not-proved = time ran out before its solution was proved unique
book-count = { $count } puzzle{ s }
book-rules = Rules
book-solutions = Solutions
book-none-found = No solution was found
by-author = by { $author }

## Walkthroughs

walkthrough-too-large = the walkthrough would be too large; leave out -o to get it as text
the-puzzle = The puzzle
the-puzzle-by = The puzzle, by { $author }
rules-and-key = { $rules } Yellow marks what a step adds, and green what it rests on. Cells are named by row and column: r2c3 is row 2, column 3.
step-heading = Step { $number } (tier { $tier })
solved-heading = The solution
solved-text = Every step was forced, so there is no other.
stuck-heading = Stuck
stuck-text = The puzzle has several solutions, and logic forces nothing more.
none-heading = No solution
none-text = Search shows that there is none.
unknown-heading = Out of time
unknown-text = Time ran out here.
