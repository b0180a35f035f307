### Marked cells. $marks is `shading`, `writing` or `stones`, and $marked says whether the marked cells are meant or the others.

marked-cells = { $marks ->
    [writing] 数字
    [stones] 黒丸
   *[shading] 黒マス
}
unmarked-cells = { $marks ->
    [writing] 空きマス
    [stones] 白丸
   *[shading] 白マス
}
those-cells = { $marked ->
    [yes] { marked-cells }
   *[no] { unmarked-cells }
}

no-touch = 黒マスはタテヨコに連続しない。
    .name = 連黒禁
    .writing = 数字のマスはタテヨコに連続しない。
    .stones = 黒丸はタテヨコに連続しない。
marks-touch = { $a }と{ $b }で{ marked-cells }が連続している
marks-never-touch = { marked-cells }はタテヨコに連続しない
    .off = { $anchor }の{ marked-cells }の隣なので、{ $result }
    .broken = { $anchor }で{ marked-cells }が連続する

no-2x2 = 黒マスは2x2のカタマリにならない。
    .name = 2x2禁
    .writing = 数字のマスは2x2のカタマリにならない。
no-2x2-unshaded = 白マスは2x2のカタマリにならない。
    .name = 白マスの2x2禁
    .writing = 空きマスは2x2のカタマリにならない。
block-is-uniform = { $cell }からの2x2がすべて{ those-cells }になっている
block-cannot-be-uniform = { $cell }からの2x2をすべて{ those-cells }にはできない
    .off = { marked-cells }の2x2ができないように、{ $result }
    .on = { unmarked-cells }の2x2ができないように、{ $result }
    .broken = { $cell }からの2x2がすべて{ those-cells }になる

not-blank = 少なくとも1マスは黒マスになる。
    .name = 黒マスの必要性
nothing-shaded = 黒マスがひとつもない
something-shaded = どこかに黒マスが入る

shaded-connected = 黒マスはタテヨコにひとつながりになる。
    .name = ひとつながり
    .writing = 数字のマスはひとつながりになる。
unshaded-connected = 白マスはタテヨコにひとつながりになる。
    .name = 分断禁
    .writing = 空きマスはひとつながりになる。
group-cut-off = { $cell }の{ those-cells }が{ $main }の{ those-cells }とつながっていない
must-be-connected = { those-cells }はひとつながりになる
    .on = { must-be-connected-so }
    .off = { must-be-connected-so }
    .broken = { $anchor }{ $is_stranded ->
        [yes] の
       *[no] の近くの
    }{ those-cells }がほかから切り離される
must-be-connected-so = { $remark ->
    [only-way-left] { $anchor }の{ those-cells }がほかとつながる唯一の道なので、{ $result }
   *[other] ほかの{ those-cells }とつながれないので、{ $result }
}
no-diagonal-cut = ななめにつながる{ marked-cells }で{ unmarked-cells }を分断できない
    .off = { $anchor }からななめにつながる{ marked-cells }で盤面を分断しないように、{ $result }
    .broken = { $anchor }を通ってななめにつながる{ marked-cells }が盤面を分断する

room-count = 部屋の数字は、その部屋に入る黒マスの数を表す。
    .name = 部屋の数字
room-has-shaded = { $room }には{ shaded-cells }が入る
    .on = { $room }には{ shaded-cells }分のマスしか残っていないので、{ $result }
    .off = { $count ->
        [0] { $room }は0なので、{ $result }
       *[other] { $room }にはもう{ shaded-cells }があるので、{ $result }
    }
    .broken = { $room }の黒マスを{ $count }個にできない
room-misses-count = { room-has-shaded }
    .broken = { $room }の黒マスが{ $count }個{ $is_over ->
        [yes] を超える
       *[no] に届かない
    }
crowding = 黒マスがぎっしり入る部屋では、黒マスに接しない格子点も、外周の隙間もわずかしか許されない。
    .name = ペナルティ理論
crowded-room = { $cell }の部屋に黒マス{ $shaded }個を入れるには、隙間が{ $count }か所までしか許されない
    .on = { crowded-room-so }
    .off = { crowded-room-so }
    .broken = { room-of }は隙間が多すぎて、黒マス{ $shaded }個が入らない
crowded-room-so = { room-of }に黒マス{ $shaded }個を入れるには、外周や格子点の隙間が{ $count ->
    [0] ひとつも
   *[other] { $count }か所までしか
}許されないので、{ $result }

arrow-count = 数字は、矢印の方向に外枠までの間にある黒マスの数を表す。
    .name = 矢印の数字
arrow-at = { $cell }の矢印
arrow-points-at = { arrow-at }の先には{ shaded-cells }が入る
    .on = { arrow-at }の先には{ shaded-cells }分のマスしか残っていないので、{ $result }
    .off = { $count ->
        [0] { arrow-at }は0なので、{ $result }
       *[other] { arrow-at }の先にはもう{ shaded-cells }があるので、{ $result }
    }
    .broken = { arrow-at }の先の黒マスを{ $count }個にできない

sight = 数字は、そのマス自身と、そこから上下左右にまっすぐ続く白マスの合計を表す。
    .name = 見えるマスの数
number-sees = { $cell }の{ $number }からは、自分を含めて{ cells }が見える
    .on = { $cell }の{ $number }から見えるマスが多すぎないように、{ $result }
    .off = { $cell }の{ $number }はほかの方向だけでは足りないので、{ $result }
    .broken = { $cell }の{ $number }から見えるマスが{ $remark ->
        [too-few-in-view] 足りない
        [too-few-elsewhere] 足りない
       *[other] 多すぎる
    }

island-has-two-clues = { $a }と{ $b }のヒントが同じシマに入っている
island-has-area = { $cell }の{ $area }のシマが{ cells }になっている
apart-in-room = { $first }と{ $other }の黒マスが部屋の中でつながっていない

no-four = 黒マスはタテにもヨコにも4つ続かない。
    .name = 4連禁
    .writing = 数字のマスはタテにもヨコにも4つ続かない。
    .stones = 黒丸はタテにもヨコにも4つ続かない。
no-four-unshaded = 白マスはタテにもヨコにも4つ続かない。
    .name = 白マスの4連禁
four-in-line = { $cells }で{ those-cells }が4つ続く
never-four-in-line = { $cells }に{ those-cells }を4つ続けられない
    .off = { $cells }で{ those-cells }が4つ続かないように、{ $result }
    .on = { never-four-in-line.off }
    .broken = { four-in-line }

even-lines = どの行と列でも、黒マスの個数は偶数になる。0個でもよい。
    .name = 行と列の偶数ルール
    .writing = どの行と列でも、数字の入るマスの個数は偶数になる。0個でもよい。
    .stones = どの行と列でも、黒丸の個数は偶数になる。0個でもよい。
line-is-odd = { $line }の{ marked-cells }が{ $count }個で、奇数になっている
line-must-be-even = { $line }の{ marked-cells }は偶数個になる
    .on = { $line }の{ marked-cells }は{ $count }個で、偶数にできるマスはほかにないので、{ $result }
    .off = { $line }の{ marked-cells }は{ $count }個で、増やすと奇数になるので、{ $result }
    .broken = { $line }の{ marked-cells }が奇数個になる

two-groups = どの部屋でも、黒マスは部屋の中でちょうど2つのカタマリに分かれる。
    .name = 部屋の2つのカタマリ
    .writing = どの部屋でも、数字のマスは部屋の中でちょうど2つのカタマリに分かれる。
two-groups-needs-rooms = ルール `two-groups` は部屋についてのものですが、{ $genre }に部屋はありません
wrong-number-of-groups = { room-of }の{ marked-cells }のカタマリは{ $count }個だが、2個でなければならない
needs-two-groups = { room-of }の{ marked-cells }は2つのカタマリに分かれる
    .on = { room-of }の{ marked-cells }を2つのカタマリにする方法はほかにないので、{ $result }
    .off = { room-of }の{ marked-cells }をちょうど2つのカタマリにするために、{ $result }
    .broken = { room-of }の{ marked-cells }をちょうど2つのカタマリにできない
