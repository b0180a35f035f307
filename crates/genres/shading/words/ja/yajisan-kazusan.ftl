yajisan-kazusan-notes = 黒マスになった数字は正しくても誤りでもよく、ほかの矢印はそのマスも数える。`?` や矢印のない数字は何も表さない。
    .task = `2>` は右向きの矢印がついた2で、`^`、`v`、`<` は上、下、左を向く。黒マスになった数字は正しくても誤りでもよく、ほかの矢印はそのマスも数える。`?` や `*` のあるヒントは何も表さない。

yajisan-kazusan-apart = 数字のマスも含めて、マスを黒く塗る。黒マスはタテヨコに連続しない。
    .name = 連黒禁
yajisan-kazusan-arrow = 白マスの数字は、矢印の方向に外枠までの間にある黒マスの数を表す。
    .name = 矢印の数字
yajisan-kazusan-false = 白マスなら、{ arrow-points-at }
    .on = 矢印の先の黒マスが{ $count }個{ $is_over ->
        [yes] を超えている
       *[no] に届かない
    }ので、{ $result }
    .broken = 白マスの{ $cell }の{ $count }の先で黒マスが{ $is_over ->
        [yes] 多すぎる
       *[no] 足りない
    }

yajisan-kazusan-fit = 矢印が数える黒マスは、連続せずにその列に収まらなければならない。
    .name = 矢印の先の詰め込み
yajisan-kazusan-needs-room = 白マスなら、{ arrow-at }の先には{ shaded-cells }が離れて入る
    .on = { yajisan-kazusan-needs-room-so }
    .off = { yajisan-kazusan-needs-room-so }
    .broken = { arrow-at }の先に{ shaded-cells }を離して入れられない
yajisan-kazusan-needs-room-so = { $result }。そうでないと{ arrow-at }の先に{ shaded-cells }を離して入れられないからだ
yajisan-kazusan-no-room = { arrow-at }は誤りである
    .on = 矢印の先に{ shaded-cells }を離して入れられないので、{ $result }
yajisan-kazusan-pair = 同じ列で同じ向きの正しい矢印2つの差は、その間にある黒マスの数になる。
    .name = 同じ向きの矢印
yajisan-kazusan-differ = { $cell }と{ $other }の矢印がともに正しければ、間に{ shaded-cells }が入る
    .on = { yajisan-kazusan-differ-so }
    .off = { yajisan-kazusan-differ-so }
    .broken = { $cell }と{ $other }の矢印の間の黒マスを{ $count }個にできない
yajisan-kazusan-differ-so = { $cell }と{ $other }の矢印の差から、間には{ shaded-cells }が入るので、{ $result }
yajisan-kazusan-not-both = { $cell }と{ $other }の矢印は両立しない
    .on = { $cell }と{ $other }の矢印の間の黒マスを差の{ $count }個にできないので、{ $result }
yajisan-kazusan-behind = { arrow-at }は、その先の{ $other }の矢印より小さくなれない
    .on = { arrow-at }はその先の{ $other }の矢印より小さく、両立しないので、{ $result }
    .broken = { arrow-at }がその先の{ $other }の矢印より小さくなる

yajisan-kazusan-zero-ahead = 0の矢印のすぐ先は白マスになる。黒マスにすると、0が白マスなのに誤りになる。
    .name = 0の矢印の先
    .step = { $subject }を黒マスにすると{ $a }の0が白マスなのに誤りになるので、{ $result }
yajisan-kazusan-arrow-touch = 矢印から決まる黒マスや、誤りの矢印の黒マスが、ほかの黒マスと連続してはいけない。
    .name = 矢印と連黒禁
    .step = { $supposed }とすると、白マスの矢印と連黒禁から{ $follows }。すると{ $broken }ので、{ $result }
yajisan-kazusan-arrow-cut = 矢印から決まる黒マスや、誤りの矢印の黒マスで、盤面を分断してはいけない。
    .name = 矢印と分断禁
    .step = { $supposed }とすると、白マスの矢印と連黒禁から{ $follows }。これは白マスを分断するので、{ $result }
