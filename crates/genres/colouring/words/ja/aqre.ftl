aqre-notes = 4連続は境界線をまたいでも数える。数字のない部屋には黒マスがいくつ入ってもよい。

aqre-borders = どの境界線も、片側が黒マス、反対側が白マスになる。
    .name = 境界線の条件
aqre-alike = 境界線をはさむ{ $a }と{ $b }が同じ色になる
aqre-differ = 境界線をはさむ{ $a }と{ $b }は違う色になる
    .on = 境界線の向こうの{ $anchor }が白マスなので、{ $result }
    .off = 境界線の向こうの{ $anchor }が黒マスなので、{ $result }
    .broken = { aqre-alike }

aqre-room-fit = 4連続を作らずに部屋の数字を満たす入れ方は少ない。そのすべてに共通するマスが決まる。
    .name = 部屋への入れ方
aqre-must-fit = { $room }には4連続を作らずに黒マス{ $count }個が入る
    .on = { aqre-must-fit-so }
    .off = { aqre-must-fit-so }
    .broken = { $room }に黒マス{ $count }個をどう入れても4連続ができる
aqre-must-fit-so = { $room }に4連続を作らずに黒マス{ $count }個を入れるには、{ $result }

aqre-forced-room = 1マスで部屋の残りが決まることがある。1の部屋の奥の黒マスは、それで孤立する。
    .name = 部屋の残りの先読み
    .step = { $supposed }とすると、部屋の数字から{ $follows }。すると{ $broken }ので、{ $result }
aqre-forced-line = 3連続ができると両端が決まり、それがほかのルールに反することがある。
    .name = 4連禁の先読み
    .step = { $supposed }とすると、4連続を避けるために{ $follows }。すると{ $broken }ので、{ $result }
aqre-room-and-line = 部屋の数字を満たすマスが3連続を作り、その両端がルールに反することがある。
    .name = 部屋と4連禁の先読み
    .step = { $supposed }とすると、部屋の数字と4連禁から{ $follows }。すると{ $broken }ので、{ $result }

aqre-room-exit = 部屋の黒マスはどれも、同じ部屋の黒マスを通って外へつながる。小さい数字では出入口から遠くへ届かない。
    .name = 部屋からの出口
aqre-must-get-out = { $room }の黒マスはどれも外へつながる
    .on = { aqre-must-get-out-so }
    .off = { aqre-must-get-out-so }
    .broken = { $room }に黒マス{ $count }個をどう入れても孤立か4連続ができる
aqre-must-get-out-so = { $room }に孤立も4連続も作らずに黒マス{ $count }個を入れるには、{ $result }
