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
book-level = level { $level }
book-key = Answer key: { $key }
book-key-steps = Key steps
book-key-step = Puzzle { $number }: { $name }
book-none-found = No solution was found
by-author = by { $author }

## Walkthroughs

walkthrough-too-large = the walkthrough would be too large; leave out -o to get it as text
the-puzzle = The puzzle
the-puzzle-by = The puzzle, by { $author }
how-to-read = r2c3 is row 2, column 3. A solid yellow outline marks what follows, and a dashed green one what it rests on. A supposition is drawn in faint violet, numbered in order, and red marks the rule that it breaks.
passage-heading = { $is_key ->
    [yes] { $number }. Key step: { $name }
   *[no] { $number }. { CAPITAL($name) }
}
conclusion = So { $facts }.
step-heading = Step { $number } (tier { $tier })
solved-heading = The solution
solved-text = Every step was forced, so there is no other.
stuck-heading = Stuck
stuck-text = The puzzle has several solutions, and logic forces nothing more.
none-heading = No solution
none-text = Search shows that there is none.
unknown-heading = Out of time
unknown-text = Time ran out here.

## Guides

guide-title = { $genre }: techniques
technique-heading = { CAPITAL($name) }
for-example = In the picture: { $step }
