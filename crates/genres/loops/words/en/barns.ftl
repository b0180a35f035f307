barns-notes = In text, `~` is ice, and a wall is an entry such as `r1c1-r1c2=#` under `[clues]`. Walls need not enclose anything. The loop may cross an ice cell once or twice.

barns-loop = Draw exactly one loop through the centres of cells, and through no wall.
barns-every-cell = The loop visits every cell, ice included.
barns-cross-ice = the loop must cross the ice at { $cell } in a straight line
barns-pass = the loop must pass through { $cell }
barns-chequers = On a chequered board the loop passes dark and light cells equally often.
barns-balance = on a chequered board the loop passes dark and light cells equally often
barns-walls = the walls
