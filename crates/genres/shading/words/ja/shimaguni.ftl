shimaguni-notes = 角だけで接する部屋の島は、同じ大きさでもよい。0の部屋に島はない。`?` は何も表さない。部屋の中で途切れる壁も、ほかの境界線と同じに扱う。

shimaguni-island = どの部屋にも黒マスが1個以上入る。
    .name = 島の大きさ
shimaguni-no-island = { room-of }に黒マスがない
shimaguni-needs-island = { $room }には島がいる
    .broken = { $room }に島を置くマスがなくなる
shimaguni-room-has = { room-of }には{ $value }が入る
    .not = { room-of }は{ $value }にならない
shimaguni-has-room-for = { $room }の島は{ $limits }
    .on = { $room }の島は{ $limits }ので、{ $result }
    .off = { $room }の島は{ $limits }ので、{ $result }
    .broken = { $room }の島は{ $limits }ため、取れる大きさがなくなる
shimaguni-bounds = { $is_exact ->
    [yes] { $most }マス
   *[no] { $least }マスから{ $most }マス
}に限られる
shimaguni-bounds-less = { $bounds }が、{ $by_neighbours ->
    [yes] 隣と同じ
   *[no] すでに除いた
}{ $sizes }マスにはできない

## An island, as the subject of a clause

shimaguni-island-in = { $room }の島
shimaguni-island-of = { $room }の{ cells }の島
shimaguni-island-unlike = { $by_neighbours ->
    [yes] 隣と同じ
   *[no] すでに除いた
}{ $sizes }マスにはできない{ $room }の島

shimaguni-piece = 部屋の黒マス（島）は、その部屋の中でひとつながりになる。
    .name = 島の入り方
shimaguni-one-piece = { room-of }の島はひとつながりになる
    .on = { room-of }の黒マスをつなぐ唯一の道なので、{ $result }
    .off = { room-of }の島とつながれないので、{ $result }
    .broken = { room-of }の島が分かれる
shimaguni-piece-of = { room-of }の島はひとつながりの{ cells }になる
    .on = { room-of }に{ cells }の島をどう入れても通るので、{ $result }
    .off = { room-of }に{ cells }の島をどう入れても通らないので、{ $result }
    .mixed = { room-of }に{ cells }の島をどう入れても、{ $result }
    .broken = { room-of }に{ cells }の島が入らない
shimaguni-fit = 残っている大きさの島を部屋に入れる方法は限られる。
    .name = 島の形の絞り込み
shimaguni-few-ways = { $room }の島の入れ方は限られる
    .on = { $result }。そうでないと{ $fault }からだ
    .off = { $result }。そうでないと{ $fault }からだ
    .broken = { $fault }
shimaguni-splits = { $room }の島がひとつながりにならない
shimaguni-misses-size = { $room }に{ cells }の島が入らない
shimaguni-splits-or = { $room }の島が分かれるか、{ $by_neighbours ->
    [yes] 隣と同じ
   *[no] すでに除いた
}{ $sizes }マスになる
shimaguni-must-touch = { $island }はほかの島と接しない
    .off = { $island }をどう入れても隣になるので、{ $result }
shimaguni-squeeze = 黒マスは、境界線の向こうの隣のマスを白マスにする。それでも向こうの部屋に島が入らなければならない。
    .name = 隣の部屋の圧迫
    .step = { $supposed }とすると、境界線の向こうで{ $follows }。すると{ $broken }ので、{ $result }
shimaguni-size-splits = その大きさに必要なマスがひとつながりにならなければ、その大きさにはできない。
    .name = 島が分かれる大きさ
    .step = { $supposed }とすると、個数から{ $follows }。すると{ $broken }ので、{ $result }

shimaguni-apart = 黒マスは、部屋の境界線をはさんで隣り合わない。
    .name = 島の分離
shimaguni-touch = { $a }と{ $b }の黒マスが境界線をはさんで接している
shimaguni-never-touch = 島は境界線をはさんで接しない
    .off = { $anchor }の黒マスと境界線をはさんで隣り合うので、{ $result }
    .broken = { $anchor }で島どうしが接する

shimaguni-unequal = 辺で接する部屋どうしは、島の大きさが異なる。
    .name = 隣の島の大きさ
shimaguni-equal = { $a }の部屋と{ $b }の部屋がどちらも{ shaded-cells }になっている
shimaguni-must-differ = { $a }の部屋と{ $b }の部屋は島の大きさが異なる
    .off = { $a }の部屋と{ $b }の部屋の島が同じ大きさにならないように、{ $result }
    .broken = { $a }の部屋と{ $b }の部屋の島が同じ大きさになる
