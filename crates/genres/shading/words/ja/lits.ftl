lits-notes = LとJ、SとZはそれぞれ同じ形とみなす。同じ形が角で接するのはよい。テトロミノは、部屋の中で途切れる壁もまたがない。

lits-l = L型
lits-i = I型
lits-t = T型
lits-s = S型

lits-four = 各部屋でちょうど4マスを黒く塗る。
    .name = 各部屋4マス
lits-piece = その4マスは部屋の中でつながり、L、I、T、Sのどれかの形になる。
    .name = テトロミノの入り方
lits-one-piece = { room-of }の黒マスはひとつながりになる
lits-holds-one = { $room }にはテトロミノがひとつ入る
    .on = { $room }にテトロミノをどう入れても通るので、{ $result }
    .off = { $room }にテトロミノをどう入れても通らないので、{ $result }
    .mixed = { $room }にテトロミノをどう入れても、{ $result }
    .broken = { $room }にテトロミノが入らない

lits-unlike = 辺で接するテトロミノは、回転や裏返しを同じとみなして、違う形になる。
    .name = 同形の隣接禁止
lits-alike = { $a }と{ $b }が接していて、どちらも{ $shape }である

## $fits are the $count tetrominoes that a step rules out, and $faults lists what is wrong with them.

lits-must-fit = { $room }のテトロミノが{ $faults }ことはない
    .on = { lits-must-fit-so }
    .off = { lits-must-fit-so }
    .broken = { $room }のテトロミノは、どう入れても{ $faults }
lits-must-fit-so = { $result }。{ $room }の{ $is_named ->
    [yes] { $fits }
   *[no] ほかの{ $count }通りの入れ方
}は{ $faults }からだ
lits-placed = { $cells }を通る{ $shape }
lits-fills-these = { $blocks }の2x2を作る
lits-fills-block = 2x2を作る
lits-meets-twin = { $twins }と同じ形で接する
lits-twin = { $cell }の{ $shape }
lits-is-isolated = 孤立する
lits-crowds = { room-of }の入れ方をなくす

lits-block-fit = まわりの黒マスと2x2を作るテトロミノは、その部屋に入らない。
    .name = 2x2を作る形の除外
lits-fit = 隣の同じ形に接するテトロミノや2x2を作るテトロミノは、その部屋に入らない。
    .name = 同形に接する形の除外
lits-dead-end = ほかの部屋の黒マスとつながれないテトロミノは、その部屋に入らない。
    .name = 孤立する形の除外
lits-room-clash = 隣の部屋に残るどの入れ方とも、同形で接するか2x2を作るテトロミノは、その部屋に入らない。
    .name = 隣の部屋との両立

lits-block-misfit = 2x2の3マスが黒マスになると残りは白マスになる。そのマスを必要とする部屋があってはいけない。
    .name = 2x2の残り1マス
    .step = { $supposed }とすると、2x2を避けるために{ $follows }。すると{ $broken }ので、{ $result }
lits-forced-cut = テトロミノが部屋の片側に寄ると、反対側は白マスになる。それで黒マスを分断してはいけない。
    .name = テトロミノによる分断
    .step = { $supposed }とすると、テトロミノの入り方から{ $follows }。すると{ $broken }ので、{ $result }
lits-overstretch = 黒マスどうしをつなぐ残りの道は、テトロミノが通れるものでなければならない。
    .name = つなげない道
    .step = { $supposed }とすると、黒マスをつなぐために{ $follows }。すると{ $broken }ので、{ $result }

lits-no-symmetry = 部屋が対称だとLITSの答えがわかってしまいます。対称性は `none` を選んでください
