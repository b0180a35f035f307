akari-notes = 数字のない黒マスの隣には、照明がいくつあってもよい。
    .task = `#` は黒マス、`#2` は数字2のある黒マスを表す。数字のない黒マスの隣には、照明がいくつあってもよい。

akari-bulb = { $subject }に照明が入る
    .not = { $subject }に照明は入らない
akari-layer = 黒マスと照明

akari-apart = 白マスに照明を置く。照明は上下左右を黒マスに当たるまで照らすが、ほかの照明を照らしてはいけない。
    .name = 照明の光
akari-bulbs-see = { $bulb }と{ $other }の照明が照らし合っている
akari-one-a-run = { $run }に照明はひとつしか置けない
    .off = { $anchor }の照明に照らされるので、{ $result }
    .broken = { $run }で照明どうしが照らし合う

akari-count = 数字は、そのマスのタテヨコに隣り合う照明の数を表す。
    .name = 数字
akari-bulbs = 照明{ $count }個
akari-beside = { $cell }の{ $count }の隣には{ akari-bulbs }が入る
    .on = { $cell }の{ $count }の隣にはちょうど必要なだけのマスしかないので、{ $result }
    .off = { $count ->
        [0] { $cell }の0の隣なので、{ $result }
       *[other] { $cell }の{ $count }にはもう{ akari-bulbs }があるので、{ $result }
    }
    .broken = { $cell }の{ $count }の照明が{ $is_over ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }

akari-lit = すべての白マスを照らす。
    .name = 照らし方がひとつのマス
akari-dark = { $cell }が照らされていない
akari-must-be-lit = { $cell }はどこかから照らされる
    .on = { $is_own ->
        [yes] ほかのどこからも照らせないので、{ $result }
       *[no] { $cell }を照らせるマスはほかにないので、{ $result }
    }
    .broken = { $cell }をどこからも照らせない

## Techniques

akari-three-corners = 3のななめに照明を置くと隣の4マスのうち2マスが照らされるので、そこには置けない。
    .name = 3のななめ
    .step = ななめに置くと{ $a }の3の隣が2マス照らされるので、{ $result }
akari-tight-number = 隣の空きが3マスの2では、そのうち2マスにはさまれたななめのマスに照明を置けない。
    .name = 余裕が1マスの2のななめ
    .step = ななめに置くと{ $a }の2の隣の空き3マスのうち2マスが照らされるので、{ $result }
akari-tight-one = 隣の空きが2マスの1では、その2マスにはさまれたななめのマスに照明を置けない。
    .name = 余裕が1マスの1のななめ
    .step = ななめに置くと{ $a }の1の隣の空き2マスがどちらも照らされるので、{ $result }
akari-one-and-three = ななめに並ぶ1と3は、間の2マスの照明をちょうど1個共有する。3の外側には照明が入り、1の外側には入らない。
    .name = ななめの1と3
    .step = { $a }の1と{ $b }の3は照明をちょうど1個共有するので、{ $result }
akari-shared-bulb = ななめに並ぶ数字の一方が間の2マスに照明を必要とし、もう一方があと1個なら、間の照明はちょうど1個になる。
    .name = ななめの数字の共有
    .step = { $b }の数字は{ $a }の数字との間に照明が必要で、{ $a }はあと1個しか置けないので、{ $result }

akari-no-spoiling = 照らせないマスや足りない数字ができてはいけない
akari-left-dark = 暗いマスを照らせる候補をすべてつぶし、そのマス自身は照らさない位置には、照明を置けない。
    .name = 照らせなくなるマス
akari-would-darken = { $cell }を照らす照明は{ $sources }に入る
    .off = { $cell }を照らす照明は{ $sources }に入り、どれでも光が届くので、{ $result }
akari-last-bulb = 数字の最後の照明を置くと、照らされるマスに加えて数字の残りの隣も使えなくなる。それで照らせないマスや足りない数字ができる位置には置けない。
    .name = 数字の最後の照明
akari-would-finish = { $cell }の{ $number }の最後の照明の位置によっては{ $loss }
    .off = そこに置くと{ $cell }の{ $number }が完成して{ $loss }ので、{ $result }
akari-too-few-for = { $cell }の{ $clue }の置き場所が足りなくなる
akari-no-light-for = { $cell }を照らせなくなる
akari-clashing-bulbs = 照明の候補が2つずつの数字や暗いマスがあるとき、残る候補が同じ列で照らし合うようにしてはいけない。
    .name = 照らし合ってしまう照明
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
akari-linked-numbers = ある数字の照明が決まるとき、近くの数字の照明が多すぎたり足りなくなったりしてはいけない。
    .name = マスを共有する数字
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
