country-road-notes = `?`は何も示さず、0の国には輪が入らない。国がひとつだけの盤面では、その中に輪を作る。線のない盤面は解ではない。国の中で途切れる太線も国境であり、それを横切ると、国を出て入り直したことになる。

country-road-loop = マスの中心を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁
country-road-border = 国境を挟んで隣り合う2マスの少なくとも一方には線が通る。
    .name = 国境の両側
country-road-empty = 輪が通らない国があってもよい。
country-road-every-room = 変種`empty`を除き、輪はすべての国を通る。
    .name = すべての国の通過
    .task = { $is_varied ->
        [yes] {""}
       *[no] 輪はすべての国を通る。
    }
country-road-once = 輪は一度出た国には戻らない。
    .name = 国は1回ずつ
country-road-round = すべての国はひと回りの順につながる。
    .name = 国のひと回り
country-road-count = 数字は、その国で線が通るマスの数を表す。
    .name = 国の数字
country-road-wrong-count = { $cell }の国で線が通るのは{ $number }マスのはずが{ cells }ある
country-road-uses = { $cell }の国では線が{ cells }を通る
    .on = { $cell }の国には通れるマスがちょうど{ cells }しかないので、{ $result }
    .off = { $cell }の国ではもう{ cells }を通っているので、{ $result }
    .broken = { $cell }の国で線が通るマスが{ $count }{ $is_over ->
        [yes] を超える
       *[no] に届かない
    }
country-road-both-off = 国境を挟む{ $a }と{ $b }のどちらにも線が通っていない
country-road-not-both-off = 国境を挟む{ $a }と{ $b }の少なくとも一方には線が通る
    .on = 国境を挟む{ $a }と{ $b }の少なくとも一方には線が通るので、{ $result }
    .broken = 国境を挟む{ $a }と{ $b }のどちらにも線が通らない
country-road-options = オプション

## Techniques

country-road-across-the-border = 線が通らないマスの国境の向かいには線が通る。向かいのマスがそのマスなしでは通り抜けられないなら、そのマスには線が通る。
    .name = 国境の向かい
country-road-needed-across = { $cell }を通らなければ、国境の向かいの{ $across }を通る
    .on = { $cell }を通らなければ、国境の向かいの{ $across }をほかの2方向で通り抜ける必要があるので、{ $result }
    .broken = { $cell }も、国境の向かいの{ $across }も通れなくなる
country-road-out-of-reach = 輪は国をひと続きに通るので、その国で通るマスどうしは数字が許す以上には離れない。
    .name = 数字の届く範囲
country-road-lone-cell = { $cell }の国では線が1マスだけを通る
    .off = { $cell }の国の中に線を引くと1を超えるので、{ $result }
    .broken = { $cell }の国で線が通るマスが1を超える
country-road-too-far = その国の線は{ cells }しかない
    .off = { $anchor }を通る{ cells }の線はそこまで届かないので、{ $result }
    .broken = { cells }の線では{ $anchor }から{ $subject }まで届かない
country-road-doors = 国の入り口と出口はひとつずつである。線を決める前に、それで決まる出入り口を数える。
    .name = 出入り口の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
country-road-cells-to-spare = マスや線を決める前に、それで通るマスと通らないマスを読み、国の数字と比べる。
    .name = マス数の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
