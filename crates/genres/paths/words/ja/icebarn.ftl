icebarn-notes = テキストでは`~`が氷を表す。`[clues]`では、`r1c2n=I`と`r5c5e=O`が外周のINとOUT、`r1c1-r1c2=>`が矢印になる。外周を横切る2本も線に含める。通らないマスがあってもよい。
    .task = `~` は氷を表す。`r1c2n=I` はr1c2の上の辺がINであることを、`O` はOUTを表す。`r1c1-r1c2=>` はその2マスの間の右向きの矢印で、`^`、`v`、`<` は上、下、左を向く。通らないマスがあってもよい。

icebarn-in = IN
icebarn-out = OUT
icebarn-one-door = アイスバーンには`r1c1n={ $door }`のように外周に{ $name }がひとつ必要だが、{ $count }個ある
icebarn-arrow-lengthwise = { $edge }の矢印は、一方のマスからもう一方へ向いていなければならない
icebarn-one-path = マスの中心を縦横につないで、INからOUTまで1本の線を引く。ほかに線は引かない。
    .name = 1本の線
icebarn-misses-door = 線が{ $edge }の{ $door }を通っていない
icebarn-comes-in = 線は{ $edge }から{ side }向きに入る
    .on = 線は{ $edge }のINから入る
    .broken = 線がINを通らない
icebarn-goes-out = 線は{ $edge }から{ side }向きに出る
    .on = 線は{ $edge }のOUTから出る
    .broken = 線がOUTを通らない
icebarn-all-one-path = すべての線はINからOUTへの1本になる
    .off = { $remark ->
        [loop-complete] 線が完成したので、残りに線は通らない
       *[other] 輪ができたり、線を残してOUTに着いたりしないように、{ $result }
    }
    .broken = 輪ができるか、ほかの線を残してOUTに着く
icebarn-slides = { $cell }の氷の上では線が直進する
    .on = { $cell }の氷の上では線が直進するので、{ $result }
    .off = { $cell }の氷をまっすぐ滑り抜けられないので、{ $result }
    .because = { $because }し、{ $cell }の氷の上では線が直進するので、{ $result }
    .broken = { $cell }の氷をまっすぐ滑り抜けられない
icebarn-arrow = 線はすべての矢印を、その向きに通る。
    .name = 矢印
icebarn-misses-arrow = 線が{ $edge }の矢印を通っていない
icebarn-opposite-arrows = { $a }と{ $b }の矢印が線の上で逆を向いている
icebarn-follows = 線は{ $edge }の矢印を{ side }向きに通る
    .on = 線は{ $edge }の矢印を{ side }向きに通る
    .broken = 線が{ $edge }の矢印を通らない
icebarn-every-patch = 線は、ひとつながりの氷（アイスバーン）をすべて通る。
    .name = すべてのアイスバーンの通過
icebarn-misses-ice = 線が{ $cell }のアイスバーンを通っていない
icebarn-must-pass = 線は{ $cell }のアイスバーンを通る
    .on = { $cell }のアイスバーンにはほかに入り口がないので、{ $result }
    .broken = { $cell }のアイスバーンを通れなくなる
icebarn-fourfold = INとOUTは4回対称には置けない。点対称か、1本の軸の線対称にする

icebarn-slash-and = `/`と{ $before }
icebarn-place-of-in = INの位置
icebarn-place-of-out = OUTの位置
icebarn-arrow-or-gap = 矢印、または空白
icebarn-arrow-list = 矢印の一覧
icebarn-cell-number = マスの番号
icebarn-plus-or-slash = `+`または`/`
icebarn-ice = 氷
icebarn-cut-short = リンクがINとOUTの位置の前で切れている
icebarn-in-on-frame = 外周上のINの位置
icebarn-out-on-frame = 外周上のOUTの位置
icebarn-arrows = 矢印

## Techniques

icebarn-closing-early = 線や×を書く前に、そこから決まる線を氷の先までたどる。輪ができたり、早くOUTに着いたりしてはいけない。
    .name = 小ループの先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
icebarn-last-crossing = アイスバーンを横切れる行や列がひとつしか残っていなければ、線はそこを通る。
    .name = アイスバーンの最後の通り道
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
icebarn-head-on = 線や×を書く前に、そこから決まる線を向きとともにたどる。行き止まり、枝分かれ、正面衝突があってはいけない。
    .name = 衝突の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
