yin-yang-notes = `*` is a black circle and `o` a white one. A finished answer leaves no cell blank.
    .task = `*` is a black circle and `o` a white one.
yin-yang-the-circles = the circles

yin-yang-is-black = { $subject } { is } black
    .not = { $subject } { is } white

yin-yang-filled = Put a black or a white circle in every empty cell.
    .name = the need for a circle
yin-yang-black = The black circles are connected.
    .name = the black circles' connectivity
yin-yang-white = The white circles are connected.
    .name = the white circles' connectivity
yin-yang-no-black-block = No 2x2 block is all black.
    .name = the 2x2 rule for black
yin-yang-no-white-block = No 2x2 block is all white.
    .name = the 2x2 rule for white

yin-yang-chequer = No 2x2 block is chequered: the way that joins its two black circles would part its two white ones.
    .name = the ban on chequered blocks
yin-yang-not-chequered = the 2x2 block at { $cell } cannot be chequered
    .on = { yin-yang-not-chequered-so }
    .off = { yin-yang-not-chequered-so }
    .broken = the 2x2 block at { $cell } is chequered
yin-yang-not-chequered-so = { $result }: otherwise the 2x2 block at { $cell } would be chequered, and one colour would part the other

yin-yang-rim = Each colour holds one unbroken arc of the rim. If they took turns twice, the way that joins one colour would part the other.
    .name = the two arcs of the rim
yin-yang-two-arcs = each colour holds one arc of the rim
yin-yang-one-arc = the rim has one colour from { $a } to { $b }
    .on = { yin-yang-one-arc-so }
    .off = { yin-yang-one-arc-so }
    .broken = the colours take turns twice around the rim
yin-yang-one-arc-so = { $result }: each colour holds one arc of the rim, and this one must join { $a } to { $b }
yin-yang-four-arcs = the colours cannot take turns twice around the rim
    .broken = the colours take turns twice around the rim, at { $places }

yin-yang-three-corners = If three corners of a 2x3 block are alike, the middle cell beside the fourth corner matches the fourth. Otherwise one 2x2 block would be of one colour, or the other chequered.
    .name = three corners of a 2x3 block
    .step = { $result }, like { $b }: otherwise its 2x3 block, with three corners like { $a }, would hold a 2x2 block that is chequered or all alike

yin-yang-forced-arc = A circle on the rim takes all the cells between it and its own arc, which may make a 2x2 block.
    .name = a look along the rim
    .step = { $result }: otherwise, as each colour holds one arc of the rim, { $follows }, and { $broken }
