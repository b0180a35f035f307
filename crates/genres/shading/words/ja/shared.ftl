### Techniques that several genres have. A glance gets $supposed, $follows and $broken.

glance-neighbours = 黒マスの隣はすべて白マスになる。それだけでルールに反するなら、そのマスは白マスになる。
    .name = 隣のマスの先読み
    .step = { $subject }を黒マスにすると隣が白マスになり、{ $broken }ので、{ $result }

glance-escape = 黒マスを置くとななめのつながりが伸び、分断を避けるための白マスが増える。それがヒントに反することがある。
    .name = 分断禁の先読み
    .step = { $supposed }とすると、連黒禁と分断禁から{ $follows }。すると{ $broken }ので、{ $result }

glance-view-cut = 数字の視線を止める黒マスで、白マスを分断してはいけない。
    .name = 視線止めによる分断
    .step = { $supposed }とすると、数字を満たすために{ $follows }。これは白マスを分断するので、{ $result }
glance-view-clash = ある視線が通るマスや止まるマスのせいで、その数字やほかの数字から見えるマスの数が合わなくなることがある。
    .name = 視線どうしの矛盾
    .step = { $supposed }とすると、数字を満たすために{ $follows }。すると{ $broken }ので、{ $result }

shared-line = 互いに見える2つの数字は同じ列を見る。そのため、小さい数字が大きい数字の伸びを制限する。
    .name = 同じ列の数字
view-is-limited = { $cell }の{ $number }は{ $rivals }が許す範囲までしか見えない
    .off = { $cell }の{ $number }がほかの方向へ伸びすぎると{ $rivals }を超えるので、{ $result }
    .broken = { $cell }の{ $number }を満たすと{ $rivals }を超える
