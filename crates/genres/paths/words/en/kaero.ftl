kaero-notes = In text, `1:` is the letter A and `2:` is B. A `?` shares a room only with other `?`, and the `?` may end in several rooms. Paths may turn freely and cross borders. They need not be shortest, so two routes to the same cell are two solutions. Cells may stay unused.
    .task = `1:`, `2:` and so on are the letters, and have nothing to do with the rooms' labels. A `?` shares a room only with other `?`, which may end in several rooms. Paths may turn freely and cross borders, and cells may stay unused. A letter that stays has no path.

kaero-move = Each letter stays, or moves along a path through cells in which no other letter starts. There are no other lines.
    .name = the letters' moves
kaero-line = Paths do not branch, cross or share a cell.
    .name = the separate paths
kaero-one-kind = Afterwards no room holds two different letters.
    .name = one letter to a room
kaero-bottleneck = The copies of a letter need separate ways home. A room with too few ways in is not their home, and where there are just enough, they take them all.
    .name = a bottleneck
kaero-shared-homes = If two letters have only two possible homes between them, or three have three, no other letter lives there.
    .name = shared homes
kaero-together = Afterwards all copies of a letter are in one room.
    .name = one room to a letter
kaero-not-empty = Afterwards no room is empty.
    .name = a letter in every room
kaero-has-number = { $cell } has a number, and Kaero has letters, written `1:` for A
kaero-through-letter = a path runs through the letter at { $cell }
kaero-joins-letters = a line joins the letters at { $a } and { $b }
kaero-starts-at-no-letter = the line from { $a } to { $b } starts at no letter
kaero-mixed-room = { $a } and { $b } both end in the room of { $cell }
kaero-copies-apart = the { $letter }s that end at { $a } and { $b } are in different rooms
kaero-empty-room = no letter ends in the room of { $cell }
kaero-letter-or-gap = a letter or a gap
kaero-letters = the letters

kaero-is-stop = a letter ends at { $subject }
    .not = no letter ends at { $subject }
kaero-moves-or-stays = the letter at { $cell } moves along one path or stays
    .off = { $result }: the letter at { $cell } already has its path
    .broken = two paths leave the letter at { $cell }
kaero-no-ring = a line cannot close on itself
    .off = { $result }: a line there would close a ring
    .broken = a line closes into a ring
kaero-passes-or-ends = only one path can use { $cell }
    .on = { $result }: the path through { $cell } has no other way in
    .off = { $result }: a path through { $cell } has exactly one way in and at most one out
    .broken = { $cell } does not have exactly one way in and at most one out
kaero-is-home = { $letter } lives in the room of { $subject }
    .not = { $letter } does not live in the room{ $subjects ->
        [1] {""}
       *[other] s
    } of { $subject }
kaero-one-letter = only one letter can use { $cell }
    .on = { $result }: no other letter can use { $cell }
    .off = { $result }: no letter that could use { $cell } is left
    .broken = no one letter can use { $cell }
kaero-is-on-path = { $subject } { is } on a path of { $letter }
    .not = { $subject } { is } not on a path of { $letter }
kaero-one-kind-in = different letters cannot end in the room of { $cell }
    .broken = different letters end in the room of { $cell }
kaero-one-home = { $letter } has { $is_settled ->
        [yes] its home elsewhere
       *[no] exactly one home
    }
    .on = { $result }: no other room is left for { $letter }
    .off = { $result }: { $letter } already has its home
    .broken = { $letter } has { $is_settled ->
        [yes] two homes
       *[no] no home left
    }
kaero-some-letter = some letter must end in the room of { $cell }
    .on = { $result }: the room of { $cell } needs a letter, and no other cell is left
    .broken = no letter ends in the room of { $cell }
kaero-different-letters = { count } different letter{ s }
kaero-must-fill = { $letters } must fill { count } room{ s }
kaero-ends-at-home = { $letter } ends at { $cell } only if it lives in that room
    .on = { $result }: { $letter } ends at { $cell }
    .off = { $result }: { $fits ->
        [yes] { $letter } does not live in that room
       *[no] not every { $letter } can get into that room
    }
    .because = { $result }: { $letter } cannot live there, as { $because }
    .broken = { $letter } ends at { $cell }, away from its home
kaero-home-of-one = { $is_settled ->
        [yes] another letter
       *[no] exactly one letter
    } lives in the room of { $cell }
    .on = { $result }: no other letter is left for that room
    .off = { $result }: another letter lives there
    .broken = { $is_settled ->
        [yes] two letters live
       *[no] no letter can live
    } in the room of { $cell }
kaero-way-home = the { $letter } at { $cell } needs a way home
    .on = { $result }: the { $letter } at { $cell } has no other way home
    .off = { $remark ->
        [kaero-no-way-on] { $result }: it has no way home from there
       *[other] { $result }: the { $letter } at { $cell } cannot get there
    }
    .broken = the { $letter } at { $cell } has no way home
kaero-ways-home = the { $letter }s need separate ways home
    .on = { $result }: the { $letter }s have just enough separate ways home
    .off = { $remark ->
        [kaero-no-way-on] { $result }: no { $letter } can get home from there
        [kaero-no-way-there] { $result }: no { $letter } can get there
       *[other] { $result }: the { $letter }s have too few separate ways there
    }
    .broken = the { $letter }s have too few separate ways home
kaero-some-share = some letters share as many homes
kaero-these-share = { $letters } have the rooms of { $cells } between them
    .off = { $letters } have the rooms of { $cells } between them, which rules out any other pairing of those

kaero-no-way-round = there is no way round
kaero-no-way-there = no way leads there
kaero-no-way-on = no way leads home from there
kaero-too-few-ways = too few ways lead to that room

kaero-must-arrive = a letter that ends at { $cell } needs a way there
    .on = { $result }: the letter that ends at { $cell } has no other way in
    .off = { $result }: no path can enter { $cell }
    .broken = no letter can get to { $cell } to end there
kaero-ends-or-goes-on = a letter at { $cell } ends there or moves on
    .on = { $result }: { $is_end ->
        [yes] it has no way on
       *[no] the letter at { $cell } cannot end there, and has no other way on
    }
    .off = { $result }: a letter could neither end at { $cell } nor move on
    .broken = the letter at { $cell } can neither end there nor move on
kaero-reading-off = each line is the path of one letter, in one direction
    .off = { $result }: no letter is left that could move along { them }
    .broken = no one letter can move along the lines at { $subject }

## Techniques

kaero-passes-through = { $letter } ends at { $cell } or passes through it
    .on = { $result }: { $letter } uses { $cell }, and has no other way to end there or pass through
    .off = { $result }: { $letter } can neither end at { $cell } nor pass through it
    .broken = { $letter } can neither end at { $cell } nor pass through it
kaero-crowding-out = Before you give a cell or a room to a letter, see where that sends the letters nearby. Each must keep a home, and a way to it.
    .name = a look ahead for a letter crowded out
    .step = { $result }: otherwise { $follows }, and { $broken }
