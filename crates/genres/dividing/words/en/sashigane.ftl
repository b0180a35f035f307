sashigane-notes = An L need not have any clue. A `?` says nothing.
    .task = `o` is a circle, and `o3` one with the number 3. `^`, `v`, `<` and `>` are arrows. An L need not have any clue. A `?` says nothing.
sashigane-layer = the circles and arrows
sashigane-a-code = a circle, an arrow or a gap
sashigane-border = { $subject } { is } { $subjects ->
    [1] a border
   *[other] borders
}
    .not = { $subject } { is } joined

sashigane-l-shapes = Cut the whole grid along its lines into Ls that are one cell wide. Each has one bend, and two arms of any length.
    .name = the shape of an L
sashigane-forks = the region of { $cell } branches there, or is wider than one cell
sashigane-never-bends = the region of { $cell } has no bend
sashigane-bends-twice = one region bends at both { $a } and { $b }
sashigane-bends-once = each L bends exactly once
sashigane-not-alone = { $cell } belongs to an L
    .off = { $result }: { $cell } has no other way out
    .broken = { $cell } is shut in alone
sashigane-one-wide = an L does not branch at { $cell }
    .on = { $result }: { $cell } already joins two cells
    .broken = an L branches at { $cell }
sashigane-two-bends = one L cannot bend at both { $a } and { $b }
    .on = { $result }: otherwise one L would bend at both { $a } and { $b }
    .broken = one L bends at both { $a } and { $b }
sashigane-has-bent = the L that bends at { $bend } cannot bend at { $cell } too
    .on = { $result }: the L already bends at { $bend }
    .broken = one L bends at both { $bend } and { $cell }
sashigane-must-bend = the straight piece { $stretch } must reach a bend
    .off = { $result }: the straight piece { $stretch } has no other way to a bend
    .broken = the straight piece { $stretch } can never bend

sashigane-circles = A circle is the bend of its L.
    .name = the circles
sashigane-not-a-bend = the circle at { $cell } is not a bend
sashigane-arm = { $is_level ->
    [yes] level
   *[no] upright
} arm
sashigane-one-arm = the circle at { $cell } has one { sashigane-arm }
    .on = { $result }: the circle at { $cell } already has its { sashigane-arm }
    .off = { $result }: the circle at { $cell } has no other way for its { sashigane-arm }
    .broken = the circle at { $cell } cannot have exactly one { sashigane-arm }

sashigane-sizes = A number in a circle is how many cells its L has.
    .name = the numbers
sashigane-wrong-size = the region of the { $number } at { $cell } has { cells }
sashigane-size-ways = { $count ->
    [1] the { $number } at { $cell } has only one way left to lie
   *[other] the { $number } at { $cell } has { ways } left to lie, which agree on that
}
sashigane-sized = the L at { $cell } has { $number } cells
    .on = { $result }: { sashigane-size-ways }
    .off = { $result }: { sashigane-size-ways }
    .broken = no L of { $number } cells fits at { $cell }

sashigane-arrows = An arrow is an end of its L, and points toward the bend.
    .name = the arrows
sashigane-not-an-end = the arrow at { $cell } is not an end that points along its arm
sashigane-end = the arrow at { $cell } is an end of its L
    .on = { $result }: the arrow at { $cell } is an end, open only where it points
    .off = { $result }: the arrow at { $cell } is an end, open only where it points
    .broken = the arrow at { $cell } is not an end that points along its arm

## Techniques

sashigane-only-ways = List the Ls that still fit over a cell, with the clues that they would take in. Draw the borders and joins that they all share.
    .name = the Ls that fit over a cell
sashigane-cover-ways = { $count ->
    [1] only one L still fits over { $cell }
   *[other] only { count } Ls still fit over { $cell }, and they agree on that
}
sashigane-covered = some L covers { $cell }
    .on = { $result }: { sashigane-cover-ways }
    .off = { $result }: { sashigane-cover-ways }
    .broken = no L fits over { $cell }
sashigane-no-l-left = Before you draw a border or join two cells, follow what that forces. Every cell nearby must still be able to lie in an L that suits its clues.
    .name = a look ahead for a spoilt L
    .step = { $result }: otherwise { $follows }, and { $broken }
