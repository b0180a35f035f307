star-battle-notes = The text format gives the number of stars in the header `stars`. A wall that ends inside a room means nothing. `generate --values N` chooses the number of stars.
    .task = The number above the board is the one after `stars:`.
star-battle-apart = Put stars in cells, so that no two touch, not even at a corner.
    .name = the no-touching rule
star-battle-count = the number of stars
star-battle-no-count = Star Battle needs its number of stars, from 1; in the text format, add a line such as `stars: 2` below the genre
star-battle-needs-square = Star Battle needs a square board; choose a size such as 10x10

## Techniques

star-battle-crowding-out = Before you settle a cell, see which cells that empties or fills. Every line and room nearby must keep space for just its stars.
    .name = a look ahead for a crowded line or room
    .step = { $result }: otherwise { $follows }, and { $broken }
