norinori-notes = ドミノは境界線をまたいでもよく、角で接してもよい。ひとつの部屋の2つの黒マスは離れていてもよい。

norinori-two = どの部屋も、ちょうど2マスを黒く塗る。
    .name = 部屋の2マス
norinori-has-two = { $room }には黒マスが2個入る
    .on = { $room }には塗れるマスが2つしかないので、{ $result }
    .off = { $room }にはもう黒マスが2個あるので、{ $result }
    .broken = { $room }の黒マスが2個{ $is_over ->
        [yes] を超える
       *[no] に届かない
    }

norinori-elbow = L字形の3マスの部屋には、ドミノが入るか、両端が黒マスになる。どちらでも、くぼみのマスは白マスになる。
    .name = L字のくぼみ
norinori-in-elbow = { $room }のくぼみは白マスになる
    .off = { $room }のくぼみは完成したドミノか2つの黒マスに接するので、{ $result }
    .broken = { $room }のくぼみが黒マスになる

norinori-room-fit = どの黒マスもほかと接しないドミノになるので、小さい部屋の2マスの塗り方は少ない。そのすべてに共通するマスが、部屋の中や隣で決まる。
    .name = 小さい部屋の塗り方
norinori-must-fit = { $room }の2つの黒マスはどちらもドミノになる
    .on = { norinori-must-fit-so }
    .off = { norinori-must-fit-so }
    .broken = ドミノをどう置いても{ $room }の黒マスが2個にならない
norinori-must-fit-so = { $count ->
    [1] { $room }でドミノになれる2マスの組はひとつしかないので、{ $result }
   *[other] { $room }でドミノになれる2マスの組は{ ways }で、そのどれでも{ $result }
}

norinori-full-room = 部屋の2つ目の黒マスが決まると残りは白マスになり、相方がなくなることがある。
    .name = 部屋の残りの先読み
    .step = { $supposed }とすると、部屋の黒マスは2個なので{ $follows }。すると{ $broken }ので、{ $result }
norinori-forced-domino = ドミノのまわりは白マスになるので、部屋のマスが足りなくなることがある。
    .name = ドミノの先読み
    .step = { $supposed }とすると、ドミノの条件から{ $follows }。すると{ $broken }ので、{ $result }
