kurotto-notes = ひとつのカタマリは、丸と何辺で接していても1回だけ数える。`?` は数字のない丸で、白マスであることだけを表す。丸に接しないカタマリがあってもよい。

kurotto-sum = 丸のないマスを黒く塗る。数字は、その丸と辺で接する黒マスのカタマリの大きさの合計を表す。
    .name = 丸の数字
kurotto-too-many = { $cell }の{ $number }に接するカタマリが大きすぎる
kurotto-too-few = { $cell }の{ $number }に接するカタマリが合計{ cells }になっている
kurotto-is-full = { $cell }の{ $number }に接する黒マスは数字を超えない
    .off = { $number ->
        [0] { $cell }の0には黒マスが接しないので、{ $result }
       *[other] { $cell }の{ $number }の黒マスはもうそろっているので、{ $result }
    }
    .broken = { $cell }の{ $number }の黒マスが多すぎる
kurotto-takes-all = { $cell }の{ $number }には届くマスがすべて必要になる
    .on = { $cell }の{ $number }から届くマスがちょうど足りるだけなので、{ $result }
    .broken = { $cell }の{ $number }から届くマスが足りない
kurotto-must-grow = { $cell }の{ $number }は足りるだけのマスに届く
    .on = { $cell }の{ $number }はほかの方向だけでは足りないので、{ $result }
    .broken = { $cell }の{ $number }から届くマスが足りない
kurotto-joins-too-many = { $cell }の{ $number }に黒マスをつなぎすぎてはいけない
    .off = つなぐと{ $cell }の{ $number }の黒マスが多すぎるので、{ $result }
    .broken = { $cell }の{ $number }の黒マスが多すぎる

kurotto-last-cells = 残りが少ない数字は、仕上げ方も少ない。どの仕上げ方でも隣になるマスは白マスになる。最後の2つの出口にはさまれたななめのマスがその例である。
    .name = 数字の残りのマス
kurotto-lacks = { $cell }の{ $number }にはあと{ cells }が必要になる
    .on = { kurotto-lacking }
    .off = { $cell }の{ $number }の残り{ cells }をどこに入れても完成したカタマリの隣になるので、{ $result }
    .mixed = { kurotto-lacking }
    .broken = { $cell }の{ $number }にちょうど{ cells }を足せない
kurotto-lacking = { $cell }の{ $number }の残り{ cells }をどう入れても、{ $result }

kurotto-smaller-neighbour = 2つの丸に接するカタマリは、両方の数字に数えられる。そのため、小さい数字が大きい数字の伸びを制限する。
    .name = 近くの小さい数字
kurotto-minds-rivals = { $cell }の{ $number }は{ $rivals }を超えさせずに仕上がる
    .on = { kurotto-minds-rivals-so }
    .off = { kurotto-minds-rivals-so }
    .broken = { $cell }の{ $number }を満たすと{ $rivals }を超える
kurotto-minds-rivals-so = { $rivals }を超えずに{ $cell }の{ $number }を満たすには、{ $result }

kurotto-knock-on = ある数字が取るマスやふさぐマスのせいで、ほかの数字が多すぎたり足りなくなったりすることがある。
    .name = 数字どうしの先読み
    .step = { $supposed }とすると、数字を満たすために{ $follows }。すると{ $broken }ので、{ $result }
