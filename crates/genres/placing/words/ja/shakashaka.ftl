shakashaka-notes = pzprjsと同じく、三角形のない盤面は解ではない（cspuz_coreは解と認める）。三角形は黒い角の向きで呼ぶ。値は、左下が1、右下が2、右上が3、左上が4になる。
    .task = `#` は黒マス、`#2` は数字2のある黒マスを表す。白い四角は斜めでもよい。
shakashaka-empty = { $subject }は白のままになる
    .not = { $subject }は白のままにならない
shakashaka-cut = { $subject }に三角形が入る
    .not = { $subject }に三角形は入らない
shakashaka-quarter = { $left ->
    [yes] 左
   *[no] 右
}{ $top ->
    [yes] 上
   *[no] 下
}
shakashaka-triangle = { $subject }は{ $value }の三角形になる
    .not = { $subject }は{ $value }の三角形ではない
shakashaka-nothing-else = ほかの三角形では長方形にならない
    .on = { $value ->
        [none] どの三角形も斜辺が行き詰まるので、{ $result }
       *[other] ほかの三角形では斜辺が行き詰まるので、{ $result }
    }
    .broken = { $subject }に入る三角形がない

shakashaka-rectangles = いくつかの白マスの半分を三角形に黒くぬり、白く残る部分をすべて長方形にする。長方形は45度傾いていてもよい。
    .name = 白い長方形
shakashaka-wrong-angle = { $corner }で白い部分の角が{ $degrees }度になっている
shakashaka-end = { $cell }の斜辺の{ side }端
shakashaka-slope = { shakashaka-end }は曲がるか直進する
    .on = { $case ->
        [turn] { shakashaka-end }は直進できずに曲がるので、{ $result }
       *[straight] { shakashaka-end }は曲がれずに直進するので、{ $result }
    }
    .off = { shakashaka-end }が曲がることも直進することもできなくなるので、{ $result }
    .broken = { shakashaka-end }が曲がることも直進することもできない
shakashaka-no-notch = { $corner }で白い部分はへこまない
    .on = { $corner }で白い部分がへこまないように、{ $result }
    .off = { $corner }で白い部分がへこまないように、{ $result }
    .broken = { $corner }で白い部分がへこむ

shakashaka-count = 数字は、そのマスのタテヨコに隣り合う三角形の数を表す。
    .name = 数字
shakashaka-triangles = 三角形{ $count }個
shakashaka-beside = { $cell }の{ $count }の隣には{ shakashaka-triangles }が入る
    .on = { $cell }の{ $count }の隣にはちょうど必要なだけのマスしかないので、{ $result }
    .off = { $count ->
        [0] { $cell }の0の隣なので、{ $result }
       *[other] { $cell }の{ $count }にはもう{ shakashaka-triangles }があるので、{ $result }
    }
    .broken = { $cell }の{ $count }の三角形が{ $is_over ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }

shakashaka-not-blank = 少なくともひとつは三角形が入る。
    .name = 三角形の必要性
shakashaka-no-triangle = 三角形がひとつもない
shakashaka-some-triangle = どこかに三角形が入る

## Techniques

shakashaka-upright-area = 黒マスや外枠に接する白マスは傾いていない長方形に入るので、三角形の白い側はそのマスに向かない。
    .name = 傾かない長方形
shakashaka-wall = { $is_frame ->
    [yes] 外枠
   *[no] 黒マス
}
shakashaka-upright = { shakashaka-wall }に接する{ $cell }が白なら、傾かない長方形に入る
    .on = { shakashaka-wall }に接する{ $cell }が白なら傾かない長方形に入り、斜辺と合わないので、{ $result }
    .off = { shakashaka-wall }に接する白の{ $cell }は傾かない長方形に入り、斜辺と合わないので、{ $result }
    .broken = { shakashaka-wall }に接する白の{ $cell }に斜辺が向く
shakashaka-slope-ahead = マスを決める前に、それで決まる斜辺をたどる。どの斜辺も曲がるか直進でき、白い部分がへこまないようにする。
    .name = 斜辺の先読み
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
shakashaka-number-ahead = マスを決める前に、それで数字の隣の三角形がどう決まるかを読む。
    .name = 数字の先読み
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
shakashaka-no-room-left = 三角形の必要なマスに入る形や、斜辺の行き先がなくなってしまう選び方はできない。
    .name = 形の残らない隣のマス
    .step = { $supposed }とすると{ $broken }ので、{ $result }
