sudoku-notes = Nは4、6、9、16、25のいずれかで、6x6のブロックは横3マス、縦2マス。`?`は空きマスと同じように解く。9x9は見出しなしでも読める。81文字の1行、9行、罫線つきの盤面、表計算のセルのどれでもよく、空きマスは`.`か`0`で書く。

sudoku-line-length = 1行で書く数独は81マスですが、これは{ $found }マスです
sudoku-typo = この数独のr{ $row }c{ $column }には数字か空きマスが必要ですが、{ $found }があります。別の種類のパズルなら、その上の行に種類を書いてください
sudoku-margins-unclear = 空の行や列があり、{ $side }x{ $side }の盤面の始まりが決まりません。盤面のまわりの空の行と列を削除してください
sudoku-sizes = 数独のサイズは4x4、6x6、9x9、16x16、25x25のいずれかです
sudoku-wrong-size = サイズが{ $size }ですが、{ sudoku-sizes }
sudoku-choose-size = { sudoku-sizes }。この中から選んでください

sudoku-filled = N×Nの盤面のすべてのマスに、1からNの数字を入れる。
    .name = マスの残り候補
sudoku-boxes = どのブロックにも、同じ数字は入らない。
    .name = ブロック
sudoku-box = ブロック{ $number }
sudoku-its-box-has = 同じブロックに{ $all }がある

## Techniques

sudoku-naked-single = 行、列、ブロックにない数字がひとつだけなら、マスにはその数字が入る。
    .name = マスミ（ネイキッドシングル）
sudoku-hidden-single = 行、列、ブロックの中である数字の入るマスがひとつだけなら、その数字はそこに入る。
    .name = 隠れたシングル

sudoku-once-in-each = どの行、列、ブロックにも{ $value }がひとつ入る
sudoku-pointing = ブロックの中である数字の入るマスが一列に並ぶなら、その列のほかのマスには入らない。
    .name = いずれにしても理論（ブロックから列）
sudoku-claiming = 列の中である数字の入るマスがひとつのブロックに収まるなら、そのブロックのほかのマスには入らない。
    .name = いずれにしても理論（列からブロック）
sudoku-confined = { $from }の{ $value }は{ $places }で、いずれにしても{ $to }に入る

sudoku-turbot = ある数字の入るマスが2つだけの行、列、ブロックが2組あり、一方の端どうしが同じ列やブロックにあれば、反対の端のどちらかにその数字が入る。スカイスクレイパーやカイトもこの仲間。
    .name = ターボットフィッシュ
sudoku-turbot-found = { $a }か{ $d }が{ $value }になる
    .off = { $first }の{ $value }は{ $a }か{ $b }、{ $last }では{ $c }か{ $d }に入る。{ $b }と{ $c }の両方には入らないので、{ $a }か{ $d }が{ $value }になり、{ $result }
sudoku-colouring = ある数字の入るマスが行、列、ブロックに2つだけなら、ちょうど一方に入る。そうした組の連鎖を交互に塗り分けると、両方の色から見えるマスにその数字は入らない。
    .name = カラーリング
sudoku-colouring-found = { $start }か{ $end }が{ $value }になる
    .off = { $cells }は、続く2マスずつが列やブロックで{ $value }の入るただ2つのマスになっている。両端のどちらかが{ $value }なので、{ $result }

sudoku-one-a-cell = どのマスにも候補のひとつが入る
sudoku-xy-wing = 候補がXとYのマスから、XとZのマスとYとZのマスが見えるとき、その2マスのどちらかはZになる。両方から見えるマスにZは入らない。
    .name = XY-Wing
sudoku-xyz-wing = 候補がX、Y、Zのマスから、XとZのマスとYとZのマスが見えるとき、3マスのどれかはZになる。すべてから見えるマスにZは入らない。
    .name = XYZ-Wing
sudoku-with-marks = { $cell }（{ $marks }）
sudoku-wing-found = { $pivot }は{ $marks }で、{ $a }と{ $b }が見える
    .off = { $pivot }（{ $marks }）から{ $a }と{ $b }が見えるので、{ $count ->
        [2] その2マスのどちらか
       *[other] 3マスのどれか
    }が{ $value }になり、{ $result }
