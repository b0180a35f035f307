barns-notes = In text, `~` is ice, and a wall is an entry such as `r1c1-r1c2=#` under `[clues]`. Walls need not enclose anything. The loop may cross an ice cell once or twice.
