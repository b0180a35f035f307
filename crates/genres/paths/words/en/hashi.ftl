hashi-notes = A `?` is an island with any number of bridges, and belongs to the network too. Islands in adjacent cells can be joined. A board with no bridge is not a solution.

hashi-has-none = { $a } has no bridge to { $subject }
    .not = { $a } has a bridge to { $subject }
hashi-has-one = { $a } has exactly one bridge to { $subject }
    .not = { $a } has no bridge or two to { $subject }
hashi-has-two = { $a } has two bridges to { $subject }
    .not = { $a } has at most one bridge to { $subject }
hashi-has-some = { $a } has a bridge to { $subject }
    .not = { $a } has no bridge to { $subject }

hashi-bridge = Draw bridges straight along rows and columns, from an island to the next. Two islands share at most two.
    .name = the straight bridges
hashi-ends-in-water = a bridge ends at { $cell }, which is no island
hashi-no-crossing = Bridges do not cross.
    .name = bridges in the way
hashi-crossing = two bridges cross at { $cell }
hashi-cannot-cross = bridges cannot cross at { $cell }
    .off = { $result }: another bridge is in the way at { $cell }
    .broken = two bridges cross at { $cell }

hashi-count = A number is how many bridges end on its island.
    .name = the islands' numbers
hashi-wrong-count = the island at { $cell } has { count } bridge{ s } and needs { $number }
hashi-needs = the { $count } at { $cell } needs { count } bridge{ s }
hashi-counting = { hashi-needs }
    .on = { $sentence }
    .off = { $sentence }
    .broken = the { $count } at { $cell } has { $is_over ->
        [yes] too many bridges
       *[no] too little room for its bridges
    }
hashi-is-full = the { $count } at { $cell } is full, so it sends nothing more to { $others }
hashi-needs-one = the { $count } at { $cell } needs just one { $is_begun ->
    [yes] more bridge
   *[no] bridge
}, so it sends at most one to { $others }
hashi-one-left = the { $number } at { $cell } has only { $other } left, so the two share { count } bridge{ s }
hashi-little-room = the { $count } at { $cell } { $room }, so it sends { $sent }
hashi-room-elsewhere = can share only { count } bridge{ s } with { $others }
hashi-room = needs { $is_all ->
    [yes] all
   *[no] all but one of its
} { count } possible bridges{ $narrows ->
    [0] {""}
    [1] {" "}({ $narrow } takes just one)
   *[other] {" "}({ $narrow } take just one)
}
hashi-sent = { $is_exact ->
    [yes] { count }
   *[no] at least { count }
} { $targets ->
    [1] to
   *[other] each to
} { $others }

hashi-network = The bridges join all islands into one network.
    .name = the single network
hashi-too-few-islands = there are no two islands to join
hashi-cut-off = the island at { $cell } is cut off from the one at { $other }
hashi-all-joined = all islands must be joined
    .on = { $result }: the islands on either side have no other link
    .broken = some islands are cut off from the rest

## Techniques

hashi-isolation = Two 1s share no bridge, and two 2s at most one. Otherwise both would be full, and cut off from the rest.
    .name = a pair of 1s or 2s
hashi-isolated = with { count } bridge{ s } between them the { $count }s at { $a } and { $b } would be cut off
    .off = { $count ->
        [1] the 1s at { $a } and { $b } share no bridge: it would cut them off from the rest
       *[other] the 2s at { $a } and { $b } share at most one bridge: two would cut them off from the rest
    }
    .broken = the { $count }s at { $a } and { $b } fill each other, and are cut off from the rest
hashi-full-group = A group of joined islands needs one that is not yet full, by which it can reach the rest. So no bridge may fill the last of them.
    .name = a group that must stay open
hashi-would-fill-group = a group of { count } islands must stay open
    .off = { $result }: otherwise the { count } islands joined there would have all their bridges, and be cut off from the rest
hashi-way-out = If an island's other neighbours can give it all that it needs only by filling up their whole group, it takes a bridge to the remaining neighbour.
    .name = an island's way out
hashi-needs-way-out = the { $number } at { $cell } needs a way out
    .on = { $result }: otherwise the { $number } at { $cell } would fill up { $others }, and their group would be cut off
hashi-starved-island = Before you settle a bridge, see what it blocks and what it uses up. Each island nearby must still get exactly its number.
    .name = a look ahead at an island's room
    .step = { $result }: otherwise { $follows }, and { $broken }
hashi-cutting-off = Before you settle a bridge, see which bridges it blocks or forces. They must leave a way between all the islands.
    .name = a look ahead for a cut-off group
    .step = { $result }: otherwise { $follows }, and { $broken }
