masyu-notes = In text, `o` is a white pearl and `*` a black one. Each arm of a black pearl is at least two segments long, and may turn where the second ends. A board with no line is not a solution.
    .task = `o` is a white pearl and `*` a black one. Each arm of a black pearl is at least two segments long, and may turn where the second ends.

masyu-loop = Draw exactly one loop through the centres of cells.
    .name = the single loop
masyu-white = The loop runs straight through every white pearl, and turns in the cell before it, the cell after it, or both.
    .name = the white pearls
masyu-black = The loop turns at every black pearl, and runs straight through the cell before it and the cell after it.
    .name = the black pearls
masyu-unknown = The loop visits every `?`.
    .name = the question marks
masyu-every-cell = In the variant `full`, the loop visits every cell.
    .name = the visit to every cell
    .task = The loop visits every cell.
masyu-pearls = the pearls
masyu-turns-at-white = the loop turns at the white pearl { $cell }
masyu-no-turn-by-white = the loop turns on neither side of the white pearl { $cell }
masyu-white-at = the loop runs straight through the white pearl { $cell }
    .on = { $is_entered ->
        [yes] { $result }: the line runs straight through the white pearl { $cell }
       *[no] { $result }: only one straight way through the white pearl { $cell } is open
    }
    .off = { $is_entered ->
        [yes] { $result }: the line runs straight through the white pearl { $cell }
       *[no] { $result }: only one straight way through the white pearl { $cell } is open
    }
    .broken = the loop cannot run straight through the white pearl { $cell }
masyu-straight-at-black = the loop runs straight through the black pearl { $cell }
masyu-short-arm = the loop does not run straight through { $next }, next to the black pearl { $cell }
masyu-black-at = the loop turns at the black pearl { $cell } with two straight arms
    .on = { $result }: the loop turns at the black pearl { $cell }, and each arm runs straight for two cells
    .off = { $result }: the loop turns at the black pearl { $cell }, and each arm runs straight for two cells
    .broken = the black pearl { $cell } cannot have two straight arms at right angles
masyu-odd-board = no loop visits an odd number of cells; make one side even
masyu-white-turns = the loop turns next to the white pearl { $cell }
    .off = { $is_crossed ->
        [yes] { $result }: the line runs straight on one side of the white pearl { $cell }, so it turns on the other
       *[no] { $result }: that way the line would turn on neither side of the white pearl { $cell }
    }
    .broken = the line turns on neither side of the white pearl { $cell }
masyu-arm-blocked = the black pearl { $cell } has no room for a straight arm { $dir ->
        [up] upward
        [down] downward
        [left] to the left
       *[right] to the right
    }
    .on = { $result }: the black pearl { $cell } has no room for a straight arm { $dir ->
        [up] upward
        [down] downward
        [left] to the left
       *[right] to the right
    }
    .off = { $result }: the black pearl { $cell } has no room for a straight arm { $dir ->
        [up] upward
        [down] downward
        [left] to the left
       *[right] to the right
    }
    .broken = the black pearl { $cell } has no room for a straight arm { $dir ->
        [up] upward
        [down] downward
        [left] to the left
       *[right] to the right
    }, or the opposite way

## Patterns

masyu-black-pair = An arm cannot run straight through another black pearl, so two side by side send their arms away from each other.
    .name = black pearls side by side
    .step = the black pearls { $a } and { $b } send their arms away from each other, as no arm passes a black pearl
masyu-three-whites = A line along three white pearls in a row could not turn next to the middle one, so each is crossed the other way.
    .name = three white pearls in a row
    .step = the loop crosses each white pearl from { $a } to { $b } separately: a line along all three could not turn by the middle one
masyu-line-at-white-pair = A line that heads straight for two white pearls in a row could not turn next to the first, so both are crossed the other way.
    .name = a line heading for two white pearls
    .step = the loop crosses the white pearls { $a } and { $b } separately: the line heading for them could not turn next to { $a }
masyu-black-facing-whites = An arm that ran on through two white pearls could not turn next to the first, so the black pearl sends it the other way.
    .name = a black pearl facing two white ones
    .step = the black pearl { $a } sends an arm away from { $b } and { $c }: through them it could not turn next to { $b }
masyu-black-between-whites = An arm between two white pearls diagonal to a black one makes both run beside it, which blocks the other arm on both sides.
    .name = a black pearl with two white ones diagonal
    .step = the black pearl { $a } sends an arm away from { $b } and { $c }: between them, their lines would block its other arm
masyu-black-facing-line = An arm that ran through a white pearl into a straight line beyond would turn on neither side of it, so it goes the other way.
    .name = a black pearl facing a white one and a line
    .step = the black pearl { $a } sends an arm away from { $b }: it would turn on neither side of that white pearl
masyu-white-cannot-turn = If the line could turn in neither cell beside a white pearl, it crosses the pearl the other way.
    .name = a white pearl with no turn beside it
    .step = { $result }: the other way, the line could turn on neither side of the white pearl { $a }
masyu-blocked-pearl = Before you draw an edge or cross it out, see which way it turns the pearls nearby. Each must keep a way through.
    .name = a look ahead for a blocked pearl
    .step = { $result }: otherwise { $follows }, and { $broken }
