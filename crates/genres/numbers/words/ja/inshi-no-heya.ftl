inshi-no-heya-notes = 長方形の盤面では、Nは長いほうの辺の長さである。部屋はどんな形でもよく、行も列も違えば同じ数字が入ってもよい。数字のない部屋や `?` の部屋は、積がいくつでもよい。

inshi-no-heya-filled = N×Nの盤面のすべてのマスに、1からNまでの数字を入れる。
    .name = マスの残り候補
inshi-no-heya-last-cell = { $line }には{ $value }が入る
    .on = { $line }の最後の空きマスで、足りないのは{ $value }なので、{ $result }
    .broken = { $line }が{ $value }のないまま埋まる
inshi-no-heya-last-place = { $line }には{ $value }が入る
    .on = { $line }のほかの空きマスには、{ $causes }のために{ $value }が入らないので、{ $result }
    .broken = { $line }のどの空きマスにも、{ $causes }のために{ $value }が入らない
inshi-no-heya-by-products = 部屋の積
inshi-no-heya-by-twins = { $twins }の{ $value }
inshi-no-heya-by-steps = { $cells }についての前の手順

inshi-no-heya-product = 部屋の数字をすべて掛けると、その部屋のヒントの数になる。
    .name = 部屋の積
inshi-no-heya-wrong-product = { room-of }の積が{ $wanted }になっていない
inshi-no-heya-multiplies = { room-of }の積は{ $wanted }になる
    .on = ほかの数字では{ room-of }の積が{ $wanted }にならないので、{ $result }
    .off = { room-of }の積が{ $wanted }にならなくなるので、{ $result }
    .broken = { room-of }の積を{ $wanted }にできない

## What a room allows one of its cells

inshi-no-heya-alone = { $wanted }の部屋は1マスしかない
inshi-no-heya-last-factor = { $cell }の部屋は、ここまでの積{ $so_far }を{ $wanted }にする必要がある
inshi-no-heya-allows = { cells }で積{ $rest }を作るには{ $cell }は{ $values }に限られる
inshi-no-heya-cannot-make = 部屋の積を{ $wanted }にできない

inshi-no-heya-cofactors = 組になる因子がもう候補にない数字は、そのマスに入らない。
    .name = 相方の因子
inshi-no-heya-needs-factors = { room-of }の数字には組になる因子がいる
inshi-no-heya-needed-factor = 部屋をどう埋めてもある列に入る数字は、その列のほかのマスには入らない。
    .name = 部屋に必須の因子
inshi-no-heya-claims = { room-of }は{ $line }の{ $value }を使う
    .off = { $cell }の{ $wanted }をどう作っても{ $line }の{ $value }を使うので、{ $result }
