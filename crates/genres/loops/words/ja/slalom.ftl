slalom-notes = テキストでは`o`が丸、`|`と`-`が旗門のマス、`#`、`#3`、`3>`が黒マスを表す。数字は矢印が指す旗門のものである。矢印がなければ、両端に同じ数字のある旗門がその数字を取り、残りの数字は消去法で、そのマスを端とする旗門に割り当てる。どの旗門にも決まらない数字は無視する。数字のない旗門も順番に数え、丸の中には旗門の総数を示す。
    .task = `o` は丸を表す。タテに並んだ `|` はひとつの旗門で、輪はそのうち1マスをヨコに通る。ヨコに並んだ `-` もひとつの旗門で、輪はタテに通る。`#` は黒マス。`#3` はそこを端とする旗門に数字3をつける黒マスで、`3>` は右の旗門につける（`^`、`v`、`<` は上、下、左）。数字のない旗門も順番に数える。

slalom-loop = 白マスの中心を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁
slalom-no-start = スラロームにはスタートの丸`o`が必要である
slalom-two-starts = { $first }と{ $second }がどちらもスタートだが、スタートはひとつだけである
slalom-start = 輪は丸を通る。
    .name = スタートの丸
slalom-start-at = 輪は{ $cell }の丸を通る
    .on = { $cell }の丸には出入り口が2つしか残っていないので、{ $result }
    .broken = { $cell }の丸を線が通れなくなる
slalom-gate = 輪はすべての旗門（点線）を、直角にまっすぐ、ちょうど1回ずつ横切る。
    .name = 旗門
slalom-misses = 輪が{ $cell }の旗門を通っていない
slalom-crosses-again = 輪が{ $cell }の旗門を2回以上通っている
slalom-through-gate = 輪は{ $cell }の旗門をちょうど1回通る
    .on = { $cell }の旗門を通れる場所はほかにないので、{ $result }
    .off = { $cell }の旗門はもう通っているので、{ $result }
    .broken = { $cell }の旗門をちょうど1回通ることができない
slalom-straight = 輪は{ $cell }の旗門をまっすぐ通る
    .on = 線は{ $cell }の旗門をまっすぐ通るので、{ $result }
    .off = そこでは{ $cell }の旗門をまっすぐ通り抜けられないので、{ $result }
    .broken = { $cell }の旗門をまっすぐ通り抜けられない

slalom-order = 丸からどちらかの向きに進むとき、数字のある旗門はその順番に通る。
    .name = 旗門の順番
slalom-same-hand = どの旗門でも、輪の内側は進行方向の同じ側にある。
    .name = 内側の向き
slalom-leg = ある旗門から次の旗門へは、ほかの旗門を通らない道が必要になる。
    .name = 次の旗門への道
    .step = { $supposed }とすると、{ $count ->
        [0] {""}
       *[other] { $follows }ので、
    }{ $broken }。よって{ $result }
slalom-is-clockwise = 輪は{ $subject }から時計回りに進む
    .not = 輪は{ $subject }から反時計回りに進む
slalom-is-downward = { $subject }の旗門は下向きに通る
    .not = { $subject }の旗門は上向きに通る
slalom-is-rightward = { $subject }の旗門は右向きに通る
    .not = { $subject }の旗門は左向きに通る
slalom-number-too-high = { $cell }の旗門は{ $number }番だが、旗門はそれより少ない
slalom-out-of-order = 輪が{ $cell }を通る順番が違う
slalom-numbers-once = 旗門には1番から{ $last }番がひとつずつ付く
slalom-first-and-last = 丸は{ $last }番と1番の旗門の間にある
slalom-keeps-hand = どの旗門でも輪の内側は同じ側にある
slalom-circle = 丸
slalom-gate-number = { $number }番の旗門
slalom-needs-way = { $from }から{ $to }への道が必要になる
    .on = { $from }から{ $to }への道はほかにないので、{ $result }
    .broken = { $from }から{ $to }への道がなくなる
slalom-needs-ways = どの旗門にも次の旗門への道が必要になる
slalom-gate-is = { $cell }は{ $number }番の旗門になる
slalom-gaps-filled = 数字のない旗門には空いている番号が入る
slalom-sequence = 線に沿って旗門を読む。番号が飛んだり、数字のない旗門に使用済みの番号が付いたりするようには、線をつなげない。
    .name = 旗門の読み上げ
slalom-in-order = 旗門は順番どおりに通る
    .off = 旗門の順番が合わなくなるので、{ $result }
    .broken = 旗門の順番が合わなくなる
slalom-wrong-order = { $order }を続けて通ることはできない
    .off = { $order }を続けて通ると番号が合わないので、{ $result }
slalom-unnumbered = { $count ->
    [1] { $cell }の旗門
   *[other] 数字のない旗門{ $count }個
}

slalom-number-has-no-post = 旗門の番号が{ $most }を超えているか、番号を書く黒マスが旗門の端にない
slalom-number-or-gap = 旗門の番号、または空白
slalom-cell-or-gap = 黒マス、旗門、または空白
slalom-slash-and-start = `/`とスタート
slalom-start-cell = スタートのマスの番号
slalom-start-is-taken = リンクではスタートが{ $cell }にあるが、そこは黒マスか旗門である
slalom-course = コース
slalom-course-entry = コースの項目

slalom-no-fixed-cell = この対称性では丸を置ける動かないマスがない。縦と横を奇数にする
