creek-notes = Shaded cells may touch, and may fill a 2x2 block. A `?` says nothing.

creek-count = A number is how many of the cells that meet at its point are shaded.
    .name = the numbers
creek-touches = the { $count } at { $corner } touches { shaded-cells }
    .on = { $result }: the { $count } at { $corner } has just enough cells left
    .off = { $result }: the { $count } at { $corner } needs no { $count ->
        [0] shaded cell
       *[other] more
    }
    .broken = the { $count } at { $corner } has too { $is_over ->
        [yes] many
       *[no] few
    } shaded cells

creek-pair = Two numbers side by side share two cells, so the cells that they do not share make up their difference.
    .name = two numbers side by side
creek-differ = the { $high } and the { $low } that share { $first } and { $second } { $count ->
    [0] have equally many shaded cells on their far sides
   *[other] must differ by { count } on their far sides
}
    .on = { $result }: { creek-differ }
    .off = { creek-differ.on }
    .broken = the { $high } and the { $low } that share { $first } and { $second } cannot both be met
creek-one-three = A 1 beside a 3 allows one shaded cell between them, and the 3 needs it. So the far side of the 3 is shaded, and that of the 1 is not.
    .name = a 1 beside a 3
    .step = { $result }: the 1 and the 3 share exactly one shaded cell, { $a } or { $b }

creek-way-out = The unshaded cells that a number still needs must have a way to the rest.
    .name = a number's way out
    .step = { $result }: otherwise connectivity means that { $follows }, and { $broken }
creek-count-cut = The shaded cells that a number still needs must not cut the unshaded cells in two.
    .name = a number that would block the way
    .step = { $result }: otherwise, by the numbers there, { $follows }, and { $broken }
