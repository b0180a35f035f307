sudoku-notes = Nは4、6、9、16、25のいずれかで、6x6のブロックは横3マス、縦2マス。`?`は空きマスと同じように解く。9x9は見出しなしでも読める。81文字の1行、9行、罫線つきの盤面、表計算のセルのどれでもよく、空きマスは`.`か`0`で書く。
    .task = Nは行の数である。ブロックは正方形で、6x6では横3マス、縦2マスになる。`?` は空きマスである。

sudoku-row-length = 数独のファイルの1行は9マスですが、この行は{ $found }マスです
sudoku-row-count = 数独のファイルの盤面は9行ですが、この盤面は{ $found }行です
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

## Jigsaw and Killer

sudoku-jigsaw = 太線で囲まれた領域を、形にかかわらずブロックとする。
sudoku-jigsaw-box = { $cell }のブロック
sudoku-not-square = サイズが{ $size }ですが、盤面は一辺{ $largest }マスまでの正方形です
sudoku-wrong-box = { $cell }のブロックは{ $found }マスですが、{ $side }マス必要です

sudoku-killer = 点線のケージに同じ数字は入らず、隅の小さな数字はケージの合計を表す。
sudoku-two-sums = { $first }と{ $second }の合計が同じケージにあります
sudoku-cage = { $cell }のケージ
sudoku-summed-cage = { $cell }の合計{ $sum }のケージ
sudoku-cage-distinct = 点線のケージに同じ数字は入らない。
    .name = ケージ
sudoku-its-cage-has = 同じケージに{ $all }がある
sudoku-cage-sum = ケージの数字の合計は、隅の小さな数字になる。
    .name = ケージの合計
sudoku-wrong-sum = { $cage }の合計が{ $total }になっている
sudoku-adds-up = { $cage }を埋める必要がある
sudoku-misses-sum = { $cage }の合計を作れない
    .broken = { $cage }の合計を作れない
sudoku-lacks = { $cage }は{ $is_begun ->
    [yes] あと{ $left }足りない
   *[no] 1マスしかない
}
    .broken = { $cage }の最後のマスに{ $left }を入れられない
sudoku-only-way = { $cage }{ $is_begun ->
    [yes] の残り
   *[no] {""}
}は{ $way }しかない
sudoku-rest-takes = { $cage }{ $is_begun ->
    [yes] の残り{ $count }マスで{ $left }を作る
   *[no] を作る
}には{ $values }しか使えない

sudoku-cage-fit = マスの候補でケージの合計を作る方法を調べる。どの方法にも出てこない候補は消える。
    .name = ケージの埋め方
sudoku-rule-of-45 = 9x9の行、列、ブロックの合計はどれも45になる。そこにあるケージの合計との差が、内側に残るマスや外にはみ出すマスの合計になる。
    .name = 45の法則
sudoku-lines = { $count ->
    [1] { $first }
   *[other] { $first }から{ $last }
}{ $are_rows ->
    [yes] 行目
   *[no] 列目
}
sudoku-left-over = { $are_inside ->
    [yes] { $region }の合計{ $whole }のうち中のケージが{ $caged }を占め、{ $named }に{ $sum }が残る
   *[no] { $region }の合計{ $whole }に対してケージの合計は{ $caged }で、はみ出す{ $named }が{ $sum }になる
}
sudoku-total-missed = { $lead }
    .broken = { $lead }はずなのに、そうなっていない
sudoku-total = { $cells }の合計は{ $sum }になる
sudoku-total-grounds = { $is_derived ->
    [yes] { $lead }{ $is_whole ->
        [yes] {""}
       *[no] 。{ $cells }には{ $left }が残る
    }
   *[no] { $lead }は{ $cells }で{ $left }を作る
}
sudoku-total-ways = { $grounds }
    .off = { $grounds }。入れ方は{ $ways }しかないので、{ $result }
    .broken = { $grounds }のに、残る候補では作れない
sudoku-cannot-be = { $cell }に{ $values }は入らない
sudoku-total-pair = { $grounds }
    .off = { $grounds }{ $count ->
        [0] {""}
       *[other] が、{ $lacks }
    }ので、{ $result }
