
skyscrapers-notes = N is the longer side, so the shorter lines of an oblong board lack some heights, as on puzz.link. A `?` says nothing. The outside numbers may also be given in a section `[outside]`.
    .task = N is the length of the board's longer side. A `?` says nothing.

skyscrapers-filled = Every cell gets a building of a height from 1 to N, where N is the side of the grid.
    .name = naked singles
skyscrapers-hidden-single = A height goes in the one cell of a row or column that can still take it. The tallest cannot stand nearer to a number than that number says, so two numbers that face each other often place it.
    .name = hidden singles
skyscrapers-visible = A number outside the grid is how many buildings can be seen from there. A building hides all behind it that are not taller.
    .name = the outside numbers
skyscrapers-buildings = { count } building{ s }
skyscrapers-wrong-count = { $outside } sees { $is_whole ->
    [yes] { skyscrapers-buildings }
   *[no] at least { skyscrapers-buildings }
}
skyscrapers-must-see = { $outside } sees just that many buildings
    .broken = { $outside } cannot see just that many buildings
skyscrapers-sees-one = { $outside } sees only the tallest building
    .on = { $result }: { $outside } must face the tallest building
    .broken = { $outside } does not have the tallest building first
skyscrapers-keeps-low = { $outside } needs room for the buildings to rise
    .broken = a building near { $outside } is too tall for it to see that many
skyscrapers-ceiling = { $outside } keeps { $cell } to { $ceiling ->
    [1] 1
   *[other] { $ceiling } or less
}
skyscrapers-too-near = an outside number leaves no room for { $any }
    .place = { $subjects ->
        [1] { $cells } is too near a clue
        [2] { $cells } are too near clues
       *[other] { $subjects } cells are too near clues
    }
skyscrapers-last-two = { $outside } orders the last two cells of its line
    .on = { $result }: the other way round, { $outside } would see the wrong number of buildings

## Techniques

skyscrapers-behind-a-two = The second tallest building cannot be the second from a 2. Either the tallest stands before it, and is the only one seen, or three are seen.
    .name = the second cell from a 2
skyscrapers-second-tallest = { $outside } cannot have the second tallest building in second place
    .off = { $result }: { $outside } would see one building with the { $most } before it, and three otherwise
    .broken = { $outside } has the second tallest building in second place, and cannot see just two

skyscrapers-skyline = Try a height in a cell, among those that are written in its line. If the outside number must then see too many buildings or too few, that height goes.
    .name = counting the view
skyscrapers-candidate-skyline = Count what an outside number would see with a height in a cell, where each other cell keeps to its candidates.
    .name = counting with candidates
skyscrapers-would-see = { $outside } sees just that many buildings
    .off = { $result }: otherwise{ $by_candidates ->
        [yes] , by the candidates,
       *[no] {""}
    } { $outside } { $fault ->
        [many] would see too many
        [few] would see too few
        [either] would see too many or too few
       *[other] could not see just { skyscrapers-buildings }
    }
    .broken = { $outside } cannot see just { skyscrapers-buildings }

skyscrapers-few-orders = When the candidates and the outside numbers leave a line only a few orders, write them out. What they all share is settled.
    .name = the orders of a line
skyscrapers-orders = { $line } must suit { $outside }
    .on = with { $outside }, the candidates leave only { $orders }, so { $result }
    .off = with { $outside }, the candidates leave only { $orders }, so { $result }
    .broken = no order of the candidates suits { $outside }
