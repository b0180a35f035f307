makkuro-notes = {"["}grid] には `.` と `#` を書き、番号は数の始まるマスすべてにつけるか、まったくつけない。番号がなければ行ごとに、ヘッダー `numbering: columns` があれば列ごとに番号を振る。[across] または [ヨコ] と、[down] または [タテ] には、`3. 1/4 of 2 down` や `3. タテ2の4分の1` のように、英語か日本語のカギを1行にひとつ書く。計算は厳密で、かっこの入れ子は100段まで。解釈: 未知数は1から9999の整数。2つの未知数や2つの数が等しくてもよい。カギのない数があってもよい。
    .task = {"["}grid]の `#` は黒マスで、ほかは白マスである。そこに書かれた番号は答えの数字ではなく、そのマスから始まる数の番号である。各カギは番号の後に書かれ、カギの中の `ヨコ5` はその数の値を表す。未知数は1から9999の整数である。カギのない数があってもよい。
makkuro-japanese = カギを日本語で作る。

makkuro-filled = どの白マスにも数字がひとつ入る。タテかヨコに2マス以上続く白マスがひとつの数になる。
    .name = 残りの数字
makkuro-no-leading-zero = 数のいちばん上の位に0は入らない。
    .name = 先頭の0の禁止
makkuro-entry = { sheet-way }{ $label }
makkuro-heading = { sheet-way }

makkuro-clue = 数はそのカギの値に等しい。カギには、ほかの数や、全体で同じ値をとる未知数が出てくることがある。
    .name = カギ
makkuro-equals = { $entry }は「{ $text }」になる
    .broken = { $entry }を「{ $text }」にできない
makkuro-differs = { $entry }が「{ $text }」になっていない
makkuro-unknown = { $unknown }は1から{ $most }の整数になる
makkuro-no-choice = { $unknowns }をどう選んでも、すべてのカギには合わない

## Reading and generating

makkuro-no-such-entry = 盤面に{ sheet-way }{ $label }はありません
makkuro-a-token = 盤面の数、数値、未知数か演算子
makkuro-a-cell = `.`、`#` か番号
makkuro-no-label-here = `.`（ここから始まる数はなく、数字は番号を表します）
makkuro-second-label = 2つ目の番号{ $label }があります
makkuro-a-label-here = 番号（ここから数が始まり、ほかには番号がついています）
makkuro-lone-cell = この白マスは隣に白マスがなく、どの数にも入りません
makkuro-a-line = 番号、`.`、カギ
makkuro-a-label = {"["}{ $name }] の数の番号
makkuro-second-clue = { $entry }に2つ目のカギがあります
