barns-notes = In text, `~` is ice, and a wall is an entry such as `r1c1-r1c2=#` under `[clues]`. Walls need not enclose anything. The loop may cross an ice cell once or twice.
    .task = `~` is ice. `r1c1-r1c2=#` is a wall between those two cells. The loop may cross an ice cell once or twice.

barns-loop = Draw exactly one loop through the centres of cells, and through no wall.
    .name = the single loop
barns-every-cell = The loop visits every cell, ice included.
    .name = the visit to every cell
barns-cross-ice = the loop must cross the ice at { $point } in a straight line
    .on = { $lines ->
        [0] { $result }: the loop must cross the ice at { $point }, and the other direction is blocked
       *[other] { $result }: the loop slides straight across the ice at { $point }
    }
    .off = { $result }: a line there would slide across the ice at { $point } and find no way out
    .broken = the loop cannot cross the ice at { $point } in a straight line
barns-chequers = On a chequered board the loop passes dark and light cells equally often, and it passes a crossing twice.
    .name = chequerboard counting
barns-balance = the loop passes dark and light cells of a chequerboard equally often
    .on = { $result }: the loop passes dark and light cells equally often, which settles the crossings on the ice
    .off = { $result }: the loop passes dark and light cells equally often, which settles the crossings on the ice
    .broken = no crossings are left that would even up the dark and light cells of a chequerboard
barns-walls = the walls
