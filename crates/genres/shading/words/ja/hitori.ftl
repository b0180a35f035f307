hitori-notes = 重複していない数字のマスを塗ってもよい。空白、`?`、0は重複に数えない。白紙の盤面ではどのルールも単独ではマスを決めないので、2つの定番の手筋を段階1に数える。同じ数字にはさまれたマスは白マスになり、同じ数字が隣り合えば、その列のほかの同じ数字は黒マスになる。
    .task = 重複していない数字のマスを塗ってもよい。空白、`?`、0は重複に数えない。

hitori-no-repeat = タテヨコの各列で白マスの数字が重複しないように、マスを黒く塗る。
    .name = 数字の重複
hitori-keeps-one = { $line }に残せる{ $number }はひとつまでである
    .on = { $line }にはもう{ $anchor }に白マスの{ $number }があるので、{ $result }
    .broken = { $line }で白マスの{ $number }が重複する
hitori-between = { $a }と{ $b }の{ $number }の一方は黒マスで、間のマスはその両方に接する
    .off = { $a }と{ $b }の{ $number }のどちらかは黒マスなので、間の{ $result }
hitori-adjacent = { $a }と{ $b }の{ $number }は隣り合うので、一方がその列の白マスの{ $number }になる
    .on = 隣り合う{ $a }と{ $b }の{ $number }のどちらかは白マスなので、{ $result }

hitori-twins-touch = 白マスの数字と同じ列の同じ数字は黒マスになる。それらが連続してはいけない。
    .name = 重複と連黒禁
    .step = { $supposed }とすると、連黒禁と重複禁止から{ $follows }。すると{ $broken }ので、{ $result }
hitori-twins-cut = 白マスの数字と同じ列の同じ数字は黒マスになる。それらで盤面を分断してはいけない。
    .name = 重複と分断禁
    .step = { $supposed }とすると、連黒禁と重複禁止から{ $follows }。これは白マスを分断するので、{ $result }

hitori-a-number = 数字か `.`
