tents-notes = A solution is the tents alone, as in pzprjs: it is still one solution if they can be paired with the trees in two ways, where cspuz_core counts two. A tent may stand beside other trees than its own. A `?` says nothing.
    .task = `T` is a tree. A tent may stand beside other trees than its own. A `?` says nothing.
tents-layer = the numbers, trees and tents
tents-apart = No two tents touch, not even at a corner.
    .name = the no-touching rule

tents-paired = Put one tent beside each tree, sharing a side with it. Each tree has a tent of its own, and there are no others.
    .name = the pairing of trees and tents
tents-lack-trees = { $count ->
    [1] the tent at { $cell } has no tree beside it
   *[other] { count } tents near { $cell } have too few trees between them
}
tents-trees-lack-tents = { $count ->
    [1] the tree at { $cell } has no tent beside it
   *[other] { count } trees near { $cell } have too few tents between them
}
tents-rope = the tree at { $tree } takes { $value }
    .not = the tree at { $tree } does not take { $value }
tents-need-a-tree = a tent needs a tree beside it
    .off = { $result }: no tree is beside { them }
    .broken = the tent at { $subject } has no tree beside it
tents-one-tree = a tent at { $cell } belongs to one tree
    .on = { $result }: no other tree is left for that tent
    .off = { $result }: every tree beside it has its tent elsewhere
    .broken = the tent at { $cell } cannot belong to exactly one tree
tents-one-tent = the tree at { $tree } has one tent
    .on = { $subject } has the tent of the tree at { $tree }, which has no other cell left
    .off = { $result }: the tree at { $tree } already has its tent
    .broken = the tree at { $tree } cannot have exactly one tent

## Techniques

tents-common-neighbour = A cell that touches every place left for a tree's tent is grass.
    .name = a cell that touches all of a tree's places
tents-would-crowd = the tree at { $tree } has its tent at { $spots }
    .off = { $result }: the tree at { $tree } has its tent at { $spots }, which would touch { them }
    .broken = the tent at { $subject } touches every place left for the tree at { $tree }
tents-trees-and-lines = If some trees must supply all the tents of a few lines, other trees have none there. If those lines need every tree that can reach them, those trees have their tents there.
    .name = counting trees against lines
tents-remainder = There are as many tents as trees, so the rows with no number share what the numbered rows leave over. So do the columns.
    .name = the tents left over
tents-lines = { $is_row ->
    [yes] rows
   *[no] columns
}
tents-taken = the numbered { tents-lines } take { $counted } of the { $total } tents
tents-left-over = { tents-taken }
    .on = { $result }: { tents-taken }, and the other { tents-lines } have just enough cells for the rest
    .off = { $result }: { tents-taken }, and the other { tents-lines } already have the rest
    .broken = { tents-taken }, and the other { tents-lines } cannot hold just the rest
tents-crowding-out = Before you settle a cell, see which cells that empties or fills. Every tree and line nearby must keep space for just its tents.
    .name = a look ahead for a crowded tree or line
    .step = { $result }: otherwise { $follows }, and { $broken }
