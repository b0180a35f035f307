nurimisaki-notes = `?` は数字のない丸を表す。岬には必ず丸があるので、丸がないこともヒントになる。白マスは輪になってもよい。

nurimisaki-connected = 丸のないマスを黒く塗る。白マスはタテヨコにひとつながりになる。
    .name = 分断禁

nurimisaki-capes = 丸のマスは岬になる。つまり、隣の白マスはちょうどひとつになる。
    .name = 岬の条件
nurimisaki-not-a-cape = { $cell }の丸の隣に白マスが{ $count }個ある
nurimisaki-one-way = { $cell }の丸の出口はちょうどひとつになる
    .on = { $cell }の丸にはもう出口があるので、{ $result }
    .off = { $cell }の丸の出口がほかにないので、{ $result }
    .broken = { $cell }の丸の出口が{ $is_over ->
        [yes] 2つになる
       *[no] なくなる
    }

nurimisaki-no-other = 丸のない白マスは岬にならない。
    .name = 丸のない岬の禁止
nurimisaki-bare-cape = { $cell }が丸のない岬になっている
nurimisaki-two-ways = { $cell }は行き止まりにならない
    .on = 白マスにすると丸のない行き止まりになるので、{ $result }
    .off = { $cell }が丸のない行き止まりにならないように、{ $result }
    .broken = { $cell }が丸のない行き止まりになる

nurimisaki-view = 数字は、その丸からまっすぐ続く白マスの数を、丸のマスを含めて表す。
    .name = 岬の数字
nurimisaki-looks = { $cell }の{ $number }からはちょうど{ $number }マスが見える
    .on = { nurimisaki-looks-so }
    .off = { nurimisaki-looks-so }
    .broken = { $cell }の{ $number }からちょうど{ $number }マスを見られない
nurimisaki-looks-so = { $cell }の{ $number }は{ side }にしか伸ばせないので、{ $result }
nurimisaki-cannot-look = { $cell }の{ $number }からはちょうど{ $number }マスが見える
    .on = { $cell }の{ $number }はその向きにちょうど{ $number }マス伸ばせないので、{ $result }
    .broken = { $cell }の{ $number }からちょうど{ $number }マスを見られない

nurimisaki-boxed-corner = 隣り合う2辺がふさがったマスは、行き止まりにならないために残りの2辺を両方使う。その間のななめのマスが白マスなら2x2ができるので、そのマスは黒マスになる。
    .name = ふさがれた角
    .step = 2辺がふさがっていて、残りの2辺を使うと{ $a }と白マスの2x2を作るので、{ $result }

nurimisaki-forced-passage = 丸のない白マスには隣の白マスが2つ必要で、それで決まるマスがほかのルールに反することがある。
    .name = 行き止まりの先読み
    .step = { $supposed }とすると、丸のない行き止まりを作らないために{ $follows }。すると{ $broken }ので、{ $result }
nurimisaki-forced-cape = 丸の出口を決めるとほかの辺は黒マスになり、それがルールに反することがある。
    .name = 岬の出口の先読み
    .step = { $supposed }とすると、丸を岬にするために{ $follows }。すると{ $broken }ので、{ $result }
nurimisaki-block-and-passage = 2x2禁と行き止まりの禁止が交互にマスを決め、どちらかに反することがある。
    .name = 2x2と行き止まりの先読み
    .step = { $supposed }とすると、2x2も行き止まりも作らないために{ $follows }。すると{ $broken }ので、{ $result }
