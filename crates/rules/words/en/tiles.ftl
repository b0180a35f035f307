whole-tiles = Shade each tile completely or not at all.
    .name = whole tiles
tile-is-split = { $a } is shaded, and { $b } of the same tile is not
tile-is-one-stroke = a tile is shaded completely or not at all
    .broken = the tile of { $subject } must be both shaded and unshaded
