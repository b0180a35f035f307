barns-notes = テキストでは`~`が氷を表し、壁は`[clues]`に`r1c1-r1c2=#`のように書く。壁は何かを囲んでいなくてもよい。輪は氷のマスを1回通っても2回通ってもよい。

barns-loop = マスの中心を縦横につないで、壁を通らないひとつの輪を作る。
    .name = 小ループ禁
barns-every-cell = 輪は氷も含めてすべてのマスを通る。
    .name = 全マス通過
barns-cross-ice = 輪は{ $point }の氷を直進して通る
    .on = { $lines ->
        [0] { $point }の氷を通れる向きはひとつだけなので、{ $result }
       *[other] { $point }の氷の上では線が直進するので、{ $result }
    }
    .off = { $point }の氷を滑った先に出口がないので、{ $result }
    .broken = { $point }の氷を直進して通れなくなる
barns-chequers = 盤面を市松に塗ると、輪は2色のマスを同じ回数ずつ通る。交差するマスは2回と数える。
    .name = 市松の偶奇
barns-balance = 輪は市松の2色のマスを同じ回数ずつ通る
    .on = 市松の2色のマスを通る回数がそろうように氷の上の交差が決まるので、{ $result }
    .off = 市松の2色のマスを通る回数がそろうように氷の上の交差が決まるので、{ $result }
    .broken = 市松の2色のマスを通る回数がそろわなくなる
barns-walls = 壁
