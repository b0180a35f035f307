filled = Every cell gets a number.
is-blank = { $place } is blank
given-out-of-range = { $cell } has { $number }, and takes 1 to { $most }
needs-a-number = { $cell } needs a number

line-distinct = No number occurs twice in a row or column.
row = row { $number }
column = column { $number }
number-repeats = { $a } and { $b } are both { $number }
group-needs-one = { $group } needs exactly one { $value }

naked-set = Two or three cells of a group with only as many candidates use those numbers up.
naked-set-found = { $cells } can only be { $values }, which uses those numbers up in { $group }
hidden-set = Two or three numbers with only as many places in a group use those cells up.
hidden-set-found = in { $group }, { $values } fit only in { $cells }, which uses those cells up
x-wing = A number with the same two places in two lines uses up the two lines across.
x-wing-found = { $in_rows ->
    [yes] in rows { $own }, { $value } fits only in columns { $across }
   *[no] in columns { $own }, { $value } fits only in rows { $across }
}, which uses it up there (an X-wing)
