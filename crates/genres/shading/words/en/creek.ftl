creek-notes = Shaded cells may touch, and may fill a 2x2 block. A `?` says nothing.

creek-count = A number is how many of the cells that meet at its point are shaded.
    .name = the numbers
creek-touches = the { $count } at { $corner } touches { shaded-cells }
    .on = { $result }: the { $count } at { $corner } has just enough cells left
    .off = { $result }: the { $count } at { $corner } { $count ->
        [0] touches no shaded cell
       *[other] already has its { shaded-cells }
    }
    .broken = the { $count } at { $corner } has too { $is_over ->
        [yes] many
       *[no] few
    } shaded cells

creek-pair = Two numbers side by side share two cells, so the cells that they do not share make up their difference.
    .name = two numbers side by side
creek-differ = { creek-differ-clause }
    .on = { creek-differ-so }
    .off = { creek-differ-so }
    .broken = the { $high } and the { $low } that share { $first } and { $second } cannot both be met
creek-differ-clause = the { $high } and the { $low } that share { $first } and { $second } { $count ->
    [0] have equally many shaded cells on their far sides
   *[other] must differ by { count } on their far sides
}
creek-differ-so = { $result }: { creek-differ-clause }
creek-one-three = A 1 beside a 3 allows one shaded cell between them, and the 3 needs it. So the far side of the 3 is shaded, and that of the 1 is not.
    .name = a 1 beside a 3
    .step = { $result }: the 1 and the 3 share exactly one shaded cell, { $a } or { $b }

creek-way-out = The unshaded cells that a number still needs must have a way to the rest.
    .name = a number's way out
    .step = { $result }: otherwise, to keep the unshaded cells connected, { $follows }, and { $broken }
creek-count-cut = The shaded cells that a number still needs must not cut the unshaded cells in two.
    .name = a number that would block the way
    .step = { $result }: otherwise, by the numbers there, { $follows }, and { $broken }
creek-count-clash = The cells that one number would need must suit the numbers that share them.
    .name = numbers that would clash
    .step = { $result }: otherwise, by the numbers beside it, { $follows }, and { $broken }
