tentai-show-notes = The colour of a star (`o` white, `*` black) constrains nothing: the regions of the black stars are shaded to show a picture. A hole (`#`) is in no region. A region may surround another. A stray border inside a region of a finished answer is passed over.

tentai-show-star-or-gap = a star or a gap
tentai-show-row = a row of the stars
tentai-show-row-length = { $width } characters in this row of the stars
tentai-show-tokens = `.`, `1`, `2` or `X`
tentai-show-one-star = Split the grid along its lines into regions with exactly one star each.
tentai-show-no-star = the region of { $cell } has no star
tentai-show-two-stars = the stars at { $a } and { $b } are in one region
tentai-show-one-owner = { $cell } belongs to exactly one star
tentai-show-through-neighbour = { $cell } can join the star at { $star } only through a neighbour
tentai-show-belongs = { $subject } belong{ verb-s } to the star at { $star }
    .not = { $subject } { does } not belong to the star at { $star }
tentai-show-reach = A cell needs a way to its star through the star's own region.
tentai-show-connected = the region of the star at { $star } is connected

tentai-show-whole-star = All the cells that a star touches belong to its region.
tentai-show-star-cut = a border cuts the star at { $star }
tentai-show-star-at-hole = the star at { $star } touches a hole
tentai-show-cannot-have = the star at { $star } cannot have { $cell }
tentai-show-star-uncut = no border passes through a star

tentai-show-half-turn = A half turn about its star maps each region onto itself.
tentai-show-lopsided = the region of the star at { $star } has { $cell } and not its opposite
tentai-show-opposite = { $cell } and { $other } are opposite about the star at { $star }
tentai-show-parted = a border parts two cells that no symmetric region can hold both of
