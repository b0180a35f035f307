castle-wall-notes = 色は、白を`w`、黒を`b`、灰色を`g`と書く。矢印は、ほかのヒントを越えて外枠までを数える。`?`は何も数えない。pzprjsと同じく、矢印のない数字があると解はない（cspuz_coreは無視する）。
    .task = `w2>` は、右向きの矢印と数字2のある白いヒントを表す。`b` は黒、`g` は灰色で、`^`、`v`、`<` は上、下、左を向く。文字だけのマスに矢印はない。矢印は、ほかのヒントを越えて外枠までを数える。`?` は何も数えない。
castle-wall-a-colour = 0から2の色か空き
castle-wall-loop = ヒントのないマスの中心を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁

castle-wall-sides = 白のヒントは輪の内側に、黒のヒントは外側に入る。灰色はどちらでもよい。
    .name = ヒントの色
castle-wall-frame = 外枠
castle-wall-clue = { $cell }の{ $is_white ->
    [yes] 白
   *[no] 黒
}のヒント
castle-wall-on-wrong-side = { castle-wall-clue }が輪の{ $is_white ->
    [yes] 外側
   *[no] 内側
}にある
castle-wall-keeps-side = { castle-wall-clue }は輪の{ $is_white ->
    [yes] 内側
   *[no] 外側
}に入る
castle-wall-facing = { $a }と{ $b }は輪の{ $differ ->
        [yes] 反対側
       *[no] 同じ側
    }にある
    .on = 輪は{ $a }と{ $b }の間を通るので、{ $result }
    .off = { $a }と{ $b }は輪の同じ側にあるので、{ $result }
    .broken = 輪が{ $a }と{ $b }の間を{ $differ ->
        [yes] 通れない
       *[no] 通る
    }

castle-wall-lengths = 数字は、矢印の方向でその行や列に沿って走る線の長さの合計を表す。隣り合うマスの中心の間を1と数える。
    .name = 矢印
castle-wall-no-arrow = { $cell }の数字に矢印がない
    .broken = { $cell }の数字に矢印がない
castle-wall-segments = 線{ $count }本
castle-wall-arrow = { $cell }の矢印の先には{ castle-wall-segments }がある
    .on = { $cell }の{ $count }の先にはちょうど必要なだけの場所しかないので、{ $result }
    .off = { $count ->
        [0] { $cell }の0の先なので、{ $result }
       *[other] { $cell }の{ $count }の先にはもう{ castle-wall-segments }があるので、{ $result }
    }
    .broken = { $cell }の{ $count }の先の線が{ $is_over ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }

## Techniques

castle-wall-inside-outside = 輪を横切るたびに内と外が入れかわる。同じ色のヒントを結ぶ道は線を偶数回、白と黒を結ぶ道は奇数回横切る。外枠は黒と考える。
    .name = 内と外
castle-wall-route = { $a }から{ $is_round ->
    [yes] 出て戻る道
   *[no] { $b }への道
}
castle-wall-parity = { $differ ->
    [yes] 奇数回
   *[no] 偶数回
}
castle-wall-way = { castle-wall-route }は線を{ castle-wall-parity }横切る
    .on = そこを通る{ castle-wall-route }は線を{ castle-wall-parity }横切るはずで、今は{ $count }回なので、{ $result }
    .off = そこを通る{ castle-wall-route }は線を{ castle-wall-parity }横切るはずで、今は{ $count }回なので、{ $result }
    .broken = { castle-wall-route }が線を{ castle-wall-parity }横切れない
castle-wall-difference = 同じ列で同じ向きの2つの矢印では、数字の差がその間の線の長さになる。
    .name = 矢印の差
castle-wall-gap = { $cell }と{ $next }の矢印の間には{ castle-wall-segments }が入る
castle-wall-between = { castle-wall-gap }
    .on = { castle-wall-gap }が、ほかに場所がないので、{ $result }
    .off = { castle-wall-gap }だけなので、{ $result }
    .broken = { castle-wall-gap }はずが、{ $is_over ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }
castle-wall-counting-ahead = 線を決める前に、それで決まる線をたどり、矢印の数字と比べる。
    .name = 数字の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
castle-wall-wrong-side = 線を決める前に、それで決まる線をたどる。どのヒントも正しい側に置いたまま、線が続かなければならない。
    .name = 内と外の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
