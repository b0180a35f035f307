moon-or-sun-notes = A sun is `o` and a moon is `*`. A room with neither has no solution. As in pzprjs, a board with one room takes a loop inside it, and a wall that ends inside a room is a border too. `review` never calls the most central sun or moon of a room redundant.
    .task = `o` is a sun and `*` a moon.
moon-or-sun-odd-rooms = that symmetry gives a board with a middle cell an odd number of rooms, and Moon or Sun needs an even one; choose an even side or a single mirror
moon-or-sun-layer = the suns and moons
moon-or-sun-loop = Draw exactly one loop through the centres of cells.
    .name = the single loop
moon-or-sun-sign = { $is_sun ->
    [yes] sun
   *[no] moon
}
moon-or-sun-is-sunny = { $subject } { is } { $subjects ->
        [1] a sun room
       *[other] sun rooms
    }
    .not = { $subject } { is } { $subjects ->
        [1] a moon room
       *[other] moon rooms
    }

moon-or-sun-every-room = The loop passes at least one sun or moon in every room.
    .name = the visit to every room
moon-or-sun-must-pass = the loop passes a sun or a moon in the room of { $cell }
    .on = { $result }: the loop must pass a sign in that room, and no other is left
    .broken = { moon-or-sun-neither }

moon-or-sun-phase = In each room the loop passes all the suns and no moon, or all the moons and no sun.
    .name = the suns and moons of each room
moon-or-sun-both = the loop passes both a sun and a moon in the room of { $cell }
moon-or-sun-neither = the loop passes no sun and no moon in the room of { $cell }
moon-or-sun-missed = the loop passes a { moon-or-sun-sign } in the room of { $cell }, and misses the one there
moon-or-sun-lacks = the room of { $cell } has no { moon-or-sun-sign }
    .on = { $result }: it has no { moon-or-sun-sign }
    .off = { $result }: it has no { moon-or-sun-sign }
    .broken = the room of { $cell } has no { moon-or-sun-sign } to pass
moon-or-sun-one-kind = the loop takes just the suns or just the moons in the room of { $cell }
    .broken = the loop cannot take just the suns or just the moons in the room of { $cell }
moon-or-sun-witness = the loop { $is_passed ->
    [yes] passes
   *[no] misses
} the { moon-or-sun-sign } at { $cell }
moon-or-sun-shown-by = { moon-or-sun-witness }
    .on = { $result }: { moon-or-sun-witness }
    .off = { $result }: { moon-or-sun-witness }
moon-or-sun-taken = the room of { $cell } takes just its { moon-or-sun-sign }s
moon-or-sun-takes-all = { moon-or-sun-taken }
    .on = { $result }: { moon-or-sun-taken }
    .off = { $result }: { moon-or-sun-taken }

moon-or-sun-alternate = After a room of suns the loop enters a room of moons, and after moons, suns.
    .name = suns and moons in turn
moon-or-sun-twice = at { $door } the loop goes from one { moon-or-sun-sign } room to another
moon-or-sun-differ = the loop joins the rooms of { $a } and { $b } only if one takes suns and the other moons
    .on = { $result }: the loop joins the rooms of { $a } and { $b }, so they differ
    .off = { $is_door ->
        [yes] { $result }: the rooms of { $a } and { $b } are of the same kind
       *[no] { moon-or-sun-differ.on }
    }
    .broken = the loop joins the rooms of { $a } and { $b }, which are of the same kind

## Techniques

moon-or-sun-round = The rooms follow one another in a single round.
    .name = the round of rooms
moon-or-sun-unlike-neighbours = No line joins a sun and a moon within a room, since the loop takes only one kind there.
    .name = a sun beside a moon
moon-or-sun-never-both = no line joins a sun and a moon within a room
    .off = { $result }: no line joins a sun and a moon within a room
    .broken = a line joins a sun and a moon within a room
moon-or-sun-like-neighbours = No line joins two suns or two moons across a border, since the kind changes there.
    .name = like signs across a border
moon-or-sun-never-alike = no line joins two suns or two moons across a border
    .off = { $result }: no line joins two suns or two moons across a border
    .broken = a line joins two like signs across a border
moon-or-sun-half-and-half = Suns and moons take turns all round the loop, so exactly half of the rooms are of each kind.
    .name = as many sun rooms as moon rooms
moon-or-sun-halves = half of the { $count } rooms are of each kind
    .on = { $result }: half of the { $count } rooms are already moon rooms
    .off = { $result }: half of the { $count } rooms are already sun rooms
    .broken = the { $count } rooms cannot be half sun rooms and half moon rooms
moon-or-sun-doors = A room has one way in and one way out. Before you settle an edge or a room, see which doors that leaves, and count them.
    .name = a count of a room's doors
    .step = { $result }: otherwise { $follows }, and { $broken }
moon-or-sun-trying-a-sign = Before you settle an edge or a room, see which signs the loop must then pass. It needs a way through each, and must change kind at each border.
    .name = a look ahead at a room's signs
    .step = { $result }: otherwise { $follows }, and { $broken }
