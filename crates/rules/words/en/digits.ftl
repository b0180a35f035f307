filled = Every cell gets a number.
    .name = cells with one number left
is-blank = { $place } is blank
given-out-of-range = { $cell } has { $number }, and takes 1 to { $most }
needs-a-number = { $cell } needs a number
    .on = { $result }: no other number is left for it
    .broken = no number is left for { $cell }

line-distinct = No number occurs twice in a row or column.
    .name = rows and columns
row = row { $number }
column = column { $number }
number-repeats = { $a } and { $b } are both { $number }
group-needs-one = { $group } needs exactly one { $value }
    .on = { $result }: it is the only place left for { a-value } in { $group }
    .off = { $result }: { $group } already has { a-value }
    .broken = { $group } cannot have exactly one { $value }

a-value = { $value ->
    [8] an 8
    [11] an 11
    [18] an 18
   *[other] a { $value }
}
argument = { $reason }
    .on = { $reason }, so { $result }
    .off = { $reason }, so { $result }
    .broken = { $reason }, so { $result }, which is not possible

## Singles. $reasons are clauses that rule out the other numbers, or the other places.

last-number = { $cell } needs a number
    .on = { $result }: { $reasons }
    .broken = no number is left for { $cell }: { $reasons }
last-number-in-scope = { $cell } needs a number
    .on = { $reasons }, so { $result }
    .broken = { $reasons }, so no number is left for { $cell }
its-row-has = its row has { $all }
its-column-has = its column has { $all }
ruled-out-earlier = { $all } { was } ruled out earlier
was = { $count ->
    [1] was
   *[other] were
}

group-has-two = { $group } takes only one { $value }
    .broken = { $group } has two { $value }s
last-empty-cell = { $group } needs { a-value }
    .on = { $result }: it is the last empty cell of { $group }, which lacks { a-value }
    .broken = { $group } is full, and has no { $value }
last-place = { $group } needs { a-value }
    .on = { $group } needs { a-value }, and { $reasons }, so { $result }
    .broken = { $group } has no place for { a-value }: { $reasons }
places-lost-earlier = { $cells } { was } ruled out earlier
places-lost-to-clues = { $count ->
    [1] the clue for { $cells } allows none there
   *[other] the clues for { $cells } allow none there
}
places-lost-to-twins = { $count ->
    [1] the { $value } at { $twins } rules
   *[other] the { $value }s at { $twins } rule
} out its other cells

## Subsets

naked-set = Two or three cells of a group with only as many candidates use those numbers up.
    .name = a naked pair or triple
naked-set-found = { $cells } can only be { $values }, which uses those numbers up in { $group }
hidden-set = Two or three numbers with only as many places in a group use those cells up.
    .name = a hidden pair or triple
hidden-set-found = in { $group }, { $values } fit only in { $cells }, which uses those cells up
x-wing = A number with the same two places in two lines uses up the two lines across.
    .name = an X-wing
swordfish = A number whose places in three lines all lie in three lines across uses those up.
    .name = a swordfish
fish-found = { $in_rows ->
    [yes] rows { $own } can have their { $value }s only in columns { $across }
   *[no] columns { $own } can have their { $value }s only in rows { $across }
}, which makes { $count ->
    [2] an X-wing
   *[other] a swordfish
}

## Rules to add

diagonals = No number occurs twice on either long diagonal.
    .name = the diagonals
diagonals-need-square = the rule `diagonals` needs a square board, and the size is { $size }
diagonal = the diagonal from { $cell }
its-diagonal-has = its diagonal has { $all }
no-repeat-in = no number occurs twice in { $group }
    .broken = a number occurs twice in { $group }

anti-knight = Cells that are a knight's move apart hold different numbers.
    .name = the knight's move
knights-are-equal = { $a } and { $b } are a knight's move apart, and hold the same number
knights-differ = { $a } and { $b } are a knight's move apart, and must differ
    .broken = { knights-are-equal }
a-knight-has = { $all } { $count ->
    [1] is
   *[other] are
} a knight's move away, at { $twins }

no-consecutive = The numbers of two cells that share a side do not differ by 1.
    .name = the rule against consecutive neighbours
are-consecutive = { $a } and { $b } share a side, and their numbers differ by 1
never-consecutive = the neighbours { $a } and { $b } cannot differ by 1
    .broken = { are-consecutive }
beside-it-rules-out = the { $number } beside it rules out { $all }
    .place = { $cells } { is } beside the { $number }
