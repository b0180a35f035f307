### Objects that never touch. $object is `star` or `tent`.

object = { $object ->
    [star] 星
   *[tent] テント
}
objects = { object }{ $count }個
stars = 星{ $count }個
tents = テント{ $count }個
has-star = { $subject }に星が入る
    .not = { $subject }に星は入らない
has-tent = { $subject }にテントが入る
    .not = { $subject }にテントは入らない
lines-from-to = { $first }{ $width ->
    [2] ・
   *[other] から
}{ $last }{ $is_row ->
    [yes] 行目
   *[no] 列目
}
pair-of-lines = { $band }

no-contact = 置くものどうしは、タテヨコにもナナメにも隣り合わない。
    .name = 接触禁
objects-touch = { $a }と{ $b }の{ object }が接している
objects-never-touch = { $cell }の{ object }のまわりに{ object }は入らない
    .off = { $cell }の{ object }のまわりなので、{ $result }
    .broken = { $cell }と{ $subject }の{ object }が接する

line-quota = どの行と列にも、盤面の上の数字と同じ数の星が入る。
    .name = 行と列の星の数
room-quota = どの部屋にも、同じ数の星が入る。
    .name = 部屋の星の数
margin-count = 数字は、その行や列に入るテントの数を表す。
    .name = 数字
area-has-objects = { $area }には{ objects }が入る
    .on = { $area }には{ objects }にちょうど必要なだけのマスしかないので、{ $result }
    .off = { $count ->
        [0] { $area }の{ object }は0個なので、{ $result }
       *[other] { $area }にはもう{ objects }があるので、{ $result }
    }
    .broken = { $area }の{ object }が{ $count }個{ $is_over ->
        [yes] を超える
       *[no] に届かない
    }
totals-differ = 行と列と部屋の数は等しい
    .broken = 行と列と部屋の数が違うので、星の数が合わない

## Techniques

packing = 行や列や部屋の残りは、接しないように収める必要がある。使わないと収まらないマスには入り、入れると残りが収まらないマスには入らない。
    .name = ぎりぎりの収まり
two-lines = 2x2にはひとつしか入らない。隣り合う2列に2x2の数と同じだけ必要なら、どの2x2にもひとつずつ入る。
    .name = 2列の2x2分割
still-wanted = 残りの{ objects }
area-needs-room = { $area }に{ still-wanted }を収める必要がある
    .on = { $area }に{ still-wanted }を収める方法はほかにないので、{ $result }
    .off = そこに置くと{ $area }に{ still-wanted }が収まらないので、{ $result }
    .broken = { $area }に{ still-wanted }が収まらない

rooms-and-lines = いくつかの部屋だけで数列ぶんの星がそろうなら、ほかの部屋の星はそこに入らない。その列が部屋の出せる星をすべて必要とするなら、それらの部屋の星はほかに入らない。
    .name = 部屋と列の数え上げ
lines-are-supplied = どの列にも必要な数だけが入る
supplier = { $object ->
    [star] 部屋
   *[tent] 木
}
suppliers = { $is_listed ->
    [yes] { $cells }の{ supplier }
   *[no] { $count }個の{ supplier }
}
band-is-used-up = { $suppliers }だけで{ $band }に{ objects }が入る
    .off = { $suppliers }だけで{ $band }の{ objects }がそろうので、{ $result }
    .broken = { $suppliers }だけで{ $band }の{ objects }を超える
band-needs-all = { $band }に届くのは{ $suppliers }だけになる
    .off = { $band }に届くのは{ $suppliers }だけで、{ objects }にはその全部が必要なので、{ $result }
    .broken = { $band }の{ object }が{ $count }個に届かない
