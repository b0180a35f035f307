## Headings and lists

titled = “{ $title }”
authored = by { $author }
some-places = { $more ->
    [0] { $shown }
   *[other] { $shown } and { $more } more
}
out-of-time = unknown: time ran out, or the puzzle is too large to model. A longer --timeout may help.
generated-heading = { $genre } { $size }, { difficulty-name }, level { $level }, effort { $effort } (seed { $seed }, number { $index })
book-title = Pencil puzzles

## solve

unique = unique: exactly one solution.
one-found-in-time = unknown: this is a solution, but time ran out before any other was found or ruled out.
multiple = multiple: { $is_exact ->
    [yes] { $count }
   *[no] at least { $count }
} solutions. { $is_finished ->
    [yes] The board shows what they all share.
   *[no] Time ran out before all that they share was found.
}
undecided = Undecided: { $places }
none = none: no solution. { $cause }
no-clue-to-blame = { $is_finished ->
    [yes] The layout has none, whatever the clues say.
   *[no] Time ran out before the cause was found.
}
clues-conflict = { $is_finished ->
    [yes] These clues cannot all hold, and none of them can be spared: { $clues }
   *[no] These clues cannot all hold; time ran out before the list was trimmed: { $clues }
}

## check

valid = valid: this is a solution.
invalid = invalid:
incomplete = incomplete: nothing is broken yet. Still to do:
more-faults = and { $more } more
key-is-right = valid: that is the key.
key-is-wrong = invalid: that is not the key.

## explain and hint

terminal-key = In the pictures, yellow or ? marks what follows, green or ~ what it rests on, and red or ! a broken rule. Small numbers follow a supposition.
passage = { $is_key ->
    [yes] { $number }. Key step. { $text }
   *[no] { $number }. { $text }
}
tier = tier { $tier }
so = So { $facts }.
solved = solved.
stuck = stuck: the puzzle has several solutions, and logic forces nothing more.
contradiction = contradiction: { $broken }
contradiction-by-search = contradiction: Search shows that there is no solution.
walkthrough-stops-short = the puzzle has { $has_solutions ->
    [yes] several solutions
   *[no] no solution
}, so the walkthrough stops short
mistake = mistake: look again at { $places }.
nothing-left = solved: nothing is left to do.
stuck-without-solution = stuck: the puzzle has no solution.
look-at = Look at { $places }.
think-of = Think of { $name }.

## grade and review

needs-one-of-several = the puzzle has several solutions; `solve` shows where they differ.
needs-one-of-none = the puzzle has no solution; `solve` shows which clues conflict.
graded = { difficulty-name }, effort { $effort }. Steps of tier 1 to 4: { $tiers }.
level = Level { $level } of 10, among published puzzles of its size.
techniques-used = Techniques: { $names }.
bottleneck = Bottleneck: { $step }
yes-or-no = { $holds }
no-names = none
review-unique = One solution
review-logical = Logic alone reaches it
review-givens = Symmetry of the givens
review-rooms = Symmetry of the rooms
review-size = At least 8x8
review-aspect = Long side at most twice the short
review-redundant = Clues that can go, one at a time
review-unused = Unused parts of the board
review-spike = One hard step, and then routine
review-way-in = The way in
review-verdict = { $status }: only the first two lines can fail a puzzle; the rest is advice.

## rules and techniques

clues-heading = Clues:
variants-heading = Variants:
add-heading = Rules to add, with the header `add:` or `generate --add`:
drop-heading = Rules to drop, with the header `drop:` or `generate --drop`:
example-heading = An example in the text format:
technique-line = { CAPITAL($name) } [{ $id }, tier { $tier }]
no-techniques = { $genre } has no named techniques.
name-the-genre = { $fault }. Name one, as in --genre { $id }

## task, score and distinct puzzles

task-answer = The answer:
score-found-nothing = 0: the reply holds no answer in the form that the question asks for.
scored = { $score }: { $status ->
    [valid] the answer is a solution.
    [invalid] the answer breaks a rule.
   *[other] the answer is not finished.
}
no-more-distinct = only { $count } distinct puzzles were found; try a larger size or another difficulty
