tapa-notes = ヒントの数字の順番に意味はない。組の中の `?` は長さのわからない連続を表し、単独の `?` は黒マスがなくてもよい。テキスト形式ではコンマがヒントの数字をつなぐので、マスは空白で区切る。スタジオでは数字を続けて入力し、`?` は9で表す。
    .task = `1,3` のようにコンマでつないだ数字がひとつのヒントで、順番に意味はない。組の中の `?` は長さのわからない連続を表し、単独の `?` は黒マスがなくてもよい。
tapa-a-clue-or-gap = ヒントか空きマス

tapa-wall = ヒントのないマスを黒く塗る。黒マスはタテヨコにひとつながりの壁になる。
    .name = 壁のひとつながり
tapa-runs = ヒントは、まわりの8マスで黒マスが連続する長さを順不同で表す。連続と連続の間には白マスが入る。
    .name = ヒントの数字
tapa-wrong-runs = { $cell }の{ $clue }のまわりが{ $found }になっている
tapa-none-around = { $cell }の{ $clue }のまわりに黒マスは入らない
    .off = { $cell }の{ $clue }のまわりに黒マスは入らないので、{ $result }
    .broken = { $cell }の{ $clue }のまわりに黒マスが入る
tapa-met = { $cell }の{ $clue }の黒マスはそろっている
    .off = { $cell }の{ $clue }の黒マスはもうそろっているので、{ $result }
    .broken = { $cell }の{ $clue }が入らなくなる
tapa-must-fit = { $cell }のまわりには{ $clue }が入る
    .on = { tapa-must-fit-so }
    .off = { tapa-must-fit-so }
    .broken = { $cell }の{ $clue }が入らなくなる
tapa-must-fit-so = { $count ->
    [1] { $cell }の{ $clue }の入れ方は1通りしかないので、{ $result }
   *[other] { $cell }の{ $clue }の{ ways }の入れ方のどれでも、{ $result }
}

tapa-run-beside-wall = 並んだ2つの黒マスに沿って黒マスを並べると2x2になる。それを除いた入れ方に共通するマスが決まる。
    .name = 壁ぞいの連続
tapa-fits-by-wall = { $cell }の{ $clue }は2x2を作らずに入る
    .on = { tapa-fits-by-wall-so }
    .off = { tapa-fits-by-wall-so }
    .broken = { $cell }の{ $clue }をどう入れても2x2ができる
tapa-fits-by-wall-so = { $cell }の{ $clue }が隣の壁と2x2を作らないように、{ $result }

tapa-shut-in-run = どの連続にも、ほかの壁への出口がいる。角の1や、ヒントと外枠にはさまれた短い連続は入らない。
    .name = 出口のない連続
tapa-fits-with-exits = { $cell }の{ $clue }のどの連続にも出口がいる
    .on = { tapa-fits-with-exits-so }
    .off = { tapa-fits-with-exits-so }
    .broken = { $cell }の{ $clue }をどう入れても黒マスが閉じこめられる
tapa-fits-with-exits-so = { $cell }の{ $clue }の黒マスが閉じこめられないように、{ $result }

tapa-shared-cells = 近くの2つのヒントは同じマスを数える。小さいヒントは、大きいヒントが使えるマスを制限する。
    .name = マスを共有するヒント
tapa-fits-with-rival = { $cell }の{ $clue }は{ $place }の{ $rival }と両立する
    .on = { tapa-fits-with-rival-so }
    .off = { tapa-fits-with-rival-so }
    .broken = { $cell }の{ $clue }と{ $place }の{ $rival }が共有するマスで食い違う
tapa-fits-with-rival-so = { $cell }の{ $clue }と{ $place }の{ $rival }が共有するマスで食い違わないように、{ $result }

tapa-run-cut = 連続を入れると白マスも決まり、壁を切ったり、ほかのヒントを入らなくしたりすることがある。
    .name = 連続の先読み
    .step = { $supposed }とすると、ヒントと2x2禁から{ $follows }。すると{ $broken }ので、{ $result }
