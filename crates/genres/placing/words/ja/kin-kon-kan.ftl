kin-kon-kan-notes = 鏡は両面で反射し、同じ鏡に2回当たれば2回と数える。光は交差してもよい。数字のない文字は何回反射してもよいが、puzz.link ではその答えは正解にならない。
    .task = `1:3` は文字1と数字3を表し、`1:` は何回反射してもよい。この文字は部屋の記号とは関係がない。鏡は両面で反射し、同じ鏡に2回当たれば2回と数える。光は交差してもよい。

kin-kon-kan-letter-or-gap = 英大文字または空白
kin-kon-kan-number = 数字または `.`
kin-kon-kan-layer = 文字と鏡
kin-kon-kan-empty = { $subject }に鏡は入らない
    .not = { $subject }に鏡が入る
kin-kon-kan-mirror = { $subject }の鏡は `{ $value }` になる
    .not = { $subject }は `{ $value }` ではない
kin-kon-kan-turns-at = { $beam }は{ $subject }で反射する
    .not = { $beam }は{ $subject }では反射しない
kin-kon-kan-only-beam = { $letter }の光
kin-kon-kan-beam = { $position }から出る{ $letter }の光
kin-kon-kan-position = { $inward ->
    [down] { $column }列目の上
    [up] { $column }列目の下
    [right] { $row }行目の左
   *[left] { $row }行目の右
}

kin-kon-kan-one-mirror = どの部屋にも、マスの対角線の鏡をちょうど1枚入れる。
    .name = 部屋に鏡1枚
kin-kon-kan-mirrors = 鏡{ $count }枚
kin-kon-kan-room-has-one = { $room }には鏡がちょうど1枚入る
    .on = 部屋の鏡は{ $anchor }にあるので、{ $result }
    .off = 部屋のほかのマスには入らないので、{ $result }
    .broken = { $room }の鏡をちょうど1枚にできない

kin-kon-kan-partner = 文字から盤面に入った光は、鏡で曲がりながら進み、同じ文字のところから出る。
    .name = 光の経路
kin-kon-kan-leaves = { $beam }が{ $position }に出ている
kin-kon-kan-must-arrive = { $beam }は{ kin-kon-kan-with-turns }同じ文字に届く
    .on = { $beam }が{ kin-kon-kan-with-turns }届く経路は、残っているどれでも、{ $result }
    .off = { $beam }が{ kin-kon-kan-with-turns }届く経路は、残っているどれでも、{ $result }
    .broken = { $beam }が{ kin-kon-kan-with-turns }同じ文字に届かなくなる
kin-kon-kan-route = { $cells }で反射する経路
kin-kon-kan-only-by = { $beam }が届くのは{ $routes }しかない
kin-kon-kan-few-routes = { kin-kon-kan-only-by }
    .on = { kin-kon-kan-only-by }ので、{ kin-kon-kan-by-those-routes }
    .off = { kin-kon-kan-only-by }ので、{ kin-kon-kan-by-those-routes }
kin-kon-kan-by-those-routes = { $is_brief ->
    [yes] { $result }
   *[no] その鏡が決まり、通り道と同じ部屋のほかのマスには鏡が入らない
}
kin-kon-kan-with-turns = { $numbered ->
    [yes] 反射{ $count }回で
   *[no] {""}
}

kin-kon-kan-turns = 文字の数字は、その光が反射する回数を表す。
    .name = 反射の回数
kin-kon-kan-wrong-turns = { $beam }の反射が{ $count }回だが、{ $wanted }回でなければならない

kin-kon-kan-used = どの鏡にも光が当たる。
    .name = 光が反射できないマス
kin-kon-kan-unhit = { $cell }の鏡に光が当たっていない
kin-kon-kan-all-hit = どの鏡にも光が当たる
    .on = そこを通る光がないので、{ $result }
    .off = そこを通る光がないので、{ $result }
    .broken = { $subject }の鏡に光が当たらない
kin-kon-kan-must-be-hit = { $cell }に鏡があれば光が当たる
    .on = { $is_empty ->
        [yes] そこで反射して届く光はなく、光の当たらない鏡は置けないので、{ $result }
       *[no] そこの鏡に当たれる光はほかにないので、{ $result }
    }
    .broken = { $cell }の鏡に当たれる光がなくなる

## Glances

kin-kon-kan-in-the-way = 鏡を置くとある光の経路がすべてなくなるなら、そこには置けない。
    .name = 光をさえぎる鏡
    .step = { $supposed }とすると、{ $broken }ので、{ $result }
kin-kon-kan-rival-beams = ある光の経路が決まるとき、ほかの光の経路も残らなければならない。
    .name = じゃまし合う光
    .step = { $supposed }とすると、光の経路から{ $follows }。すると{ $broken }ので、{ $result }
kin-kon-kan-emptied-room = どこかの部屋の鏡を1枚にできなくなる経路は通れない。
    .name = 部屋をつぶす経路
    .step = { $supposed }とすると、光の経路から{ $follows }。すると{ $broken }ので、{ $result }
