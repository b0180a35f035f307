yajilin-notes = `?`、矢印のない数字、`#`は、そのマスをふさぐだけである。矢印に指されていない黒マスがあってもよい。
    .task = `2>` は右向きの矢印がついた2で、`^`、`v`、`<` は上、下、左を向く。`?`、`*`、`#` のあるヒントは、そのマスをふさぐだけである。矢印に指されていない黒マスがあってもよい。

yajilin-loop = 数字のないマスの中心を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁
yajilin-shaded-outside = 変種`outside`では、黒マスは輪の内側に入らない。
    .name = 黒マスは輪の外
    .task = 黒マスは輪の内側に入らない。
yajilin-outside = 黒マスは輪の内側に入らない。
yajilin-grey = 数字のマスを灰色で描く。ルールは変わらない。
yajilin-is-shaded = { $subject }は黒マスになる
    .not = { $subject }は線が通るマスになる
yajilin-shaded-or-loop = 数字のないマスは、黒マスになるか線が通るかのどちらかである。
    .name = 黒マスか線か
yajilin-both = { $cell }の黒マスに線が入っている
yajilin-neither = { $cell }は黒マスでなく、線も通っていない
yajilin-either = { $cell }は黒マスでなければ線が通る
    .on = { $state ->
        [loop] 線が通る{ $cell }には出入り口が2つしか残っていないので、{ $result }
       *[other] 線が通り抜けられないので、{ $result }
    }
    .off = { $state ->
        [shaded] { $cell }の黒マスに線は入らないので、{ $result }
       *[other] 線が入っているので、{ $result }
    }
    .broken = { $state ->
        [shaded] { $cell }の黒マスに線が入る
       *[other] { $cell }を線が通り抜けられない
    }
yajilin-shaded-inside = { $cell }の黒マスが輪の内側にある
yajilin-lies-outside = { $cell }は輪の外側でなければ黒マスにできない

## Techniques

yajilin-two-ways = 出入り口が2つしかないマスでは、その先はどちらも黒マスにならない。黒マスの隣には線が通るのに、出入り口がひとつしか残らないからである。
    .name = 出入り口が2つのマス
    .step = 隣が黒マスだと{ $a }が行き止まりになるので、{ $result }
yajilin-stranded-cell = マスや線を決める前に周りのマスを見る。線が通るはずのマスには出入り口が2つ必要になる。
    .name = 行き止まりの先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
yajilin-arrow-needs = { $cell }の矢印の先に黒マスが{ $count }個
yajilin-between-arrows = { $cell }と{ $ahead }の矢印の間に黒マスが{ $count }個
yajilin-arrow-difference = 同じ列で同じ向きの矢印が2つあれば、数字の差がその間の黒マスの数になる。
    .name = 矢印の差
yajilin-difference-at = 数字の差から{ $need }入る
    .on = 数字の差から{ $need }入るが、入るマスがちょうどそれだけなので、{ $result }
    .off = 数字の差から{ $need }入るだけなので、{ $result }
    .broken = 数字の差から{ $need }入るはずなのに、数が合わない
yajilin-packing = 黒マスは隣り合わないので、すき間には1マスおきにしか入らない。矢印の数がその上限に等しければ、奇数の長さのすき間は端から1マスおきに黒マスになり、偶数の長さでは2マスごとに1個入る。
    .name = 黒マスの詰め込み
yajilin-packed = { $need }、隣り合わずに入る
    .on = { $need }入るには、どのすき間にも1マスおきに詰めるしかないので、{ $result }
    .off = { $need }入るが、{ $gaps }に離して入るのはそれが上限で、その2マスの一方が黒マスになるので、{ $result }
    .broken = { $need }は、隣り合わずには入らない
yajilin-odd-gap = 奇数の長さのすき間が埋まる
yajilin-even-gap = 偶数の長さのすき間が埋まる
yajilin-crowded-corner = 黒マスの隣で出入り口が2つだけ残るマスは、線の通り方が決まる。そのような2マスが、すでに線の来ている同じマスへ入ることはできない。
    .name = 斜めのマスでの枝分かれ
    .step = そこが黒マスだと{ $a }と{ $b }の線がどちらも{ $c }へ入って枝分かれするので、{ $result }
