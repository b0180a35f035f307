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
    .on = { $result }: it is the only place left for a { $value } in { $group }
    .off = { $result }: { $group } already has a { $value }
    .broken = { $group } cannot have exactly one { $value }

naked-set = Two or three cells of a group with only as many candidates use those numbers up.
    .name = a naked pair or triple
naked-set-found = { $cells } can only be { $values }, which uses those numbers up in { $group }
hidden-set = Two or three numbers with only as many places in a group use those cells up.
    .name = a hidden pair or triple
hidden-set-found = in { $group }, { $values } fit only in { $cells }, which uses those cells up
x-wing = A number with the same two places in two lines uses up the two lines across.
    .name = an X-wing
x-wing-found = { $in_rows ->
    [yes] in rows { $own }, { $value } fits only in columns { $across }
   *[no] in columns { $own }, { $value } fits only in rows { $across }
}, which uses it up there (an X-wing)
