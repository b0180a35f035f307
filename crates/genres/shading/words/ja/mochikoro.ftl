mochikoro-notes = 数字のないシマがあってもよく、黒マスはつながらなくてもよい。`?` は大きさが自由なシマを表す。

mochikoro-rectangles = 数字のないマスを黒く塗る。白マスのシマはどれも長方形になる。
    .name = シマの形
mochikoro-turns = { $cell }からの2x2でシマが曲がっている
mochikoro-cannot-turn = { $cell }からの2x2でシマは曲がれない
    .on = { mochikoro-cannot-turn-so }
    .off = { mochikoro-cannot-turn-so }
    .broken = { $cell }からの2x2でシマが曲がる
mochikoro-cannot-turn-so = { $cell }からの2x2でシマが曲がらないように、{ $result }

mochikoro-one-clue = シマに入る数字はひとつまでである。
    .name = 数字の分離
mochikoro-area = 数字は、そのシマのマス数を表す。
    .name = 長方形の入り方
mochikoro-must-fit = { $cell }の{ $clue }のシマは、黒マスに囲まれた長方形になる
    .on = { $cell }の{ $clue }の長方形をどう取っても隣になるので、{ $result }
    .off = { $cell }の{ $clue }の長方形をどう取っても入るので、{ $result }
    .mixed = { $cell }の{ $clue }の長方形をどう取っても、{ $result }
    .broken = { $cell }の{ $clue }の長方形が取れない

mochikoro-network = シマどうしは、角でひとつながりになる。
    .name = シマのつながり
mochikoro-cut-off = { $first }のシマが{ $main }のシマとつながっていない
mochikoro-must-connect = シマどうしは角でつながる
    .on = そこのシマは角でもほかのシマとつながれないので、{ $result }
    .off = { $anchor }のシマがほかとつながる唯一の道なので、{ $result }
    .broken = { $anchor }のシマがほかから切り離される

mochikoro-narrow-shore = シマの辺に沿う2マスは、シマが曲がらないように同じ色になる。その向こうが黒マス2つなら、2x2を避けて白マスになる。
    .name = シマと黒マスの隙間
    .step = { $a }と{ $b }の隣は、片方だけ塗るとシマが曲がり、両方塗ると2x2ができるので、{ $result }
mochikoro-corner-cut = シマの辺に沿う黒マスはまとめて決まる。それでシマを孤立させてはいけない。
    .name = 辺の黒マスによる孤立
    .step = { $supposed }とすると、シマは長方形なので{ $follows }。すると{ $broken }ので、{ $result }
mochikoro-shore-block = 数字の長方形を囲む黒マスで、2x2のカタマリを作ってはいけない。
    .name = シマのまわりの2x2
    .step = { $supposed }とすると、長方形の入り方から{ $follows }。すると{ $broken }ので、{ $result }

mochikoro-no-mirrors = 上下左右の線対称では、モチコロで数字を置けるシマが少なすぎます。ほかの対称性を選んでください
