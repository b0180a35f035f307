kanaore-notes = {"["}grid] には `.`、`#`、書き出しの番号、最初から入っている文字を書く。[words] には各行に番号、向き（`↑ ↓ ← →`、`^ v < >` か `up down left right`）、単語を書く。解釈: すべてのマスを使う。道筋が違っても、同じマスに同じ文字が入るなら同じ解とする。
    .task = {"["}grid]の番号はその単語の書き出し、文字は最初から入っている文字、`.` は空きマス、`#` は欠けたマスである。[words]の各行は、番号、1文字目から2文字目への向き、単語である。

kanaore-filled = どのマスにも文字がひとつ入る。
    .name = 残りの文字
kanaore-needs-a-symbol = { $cell }には文字が入る
    .on = ほかに入る文字が残っていないので、{ $result }
    .broken = { $cell }に入る文字がなくなる

kanaore-route = 単語は番号のマスから始まり、2文字目は矢印の向きに、その先は同じマスを通らずに隣のマスへ進む。違う単語が同じマスを使ってもよい。
    .name = 単語の道筋
kanaore-untraced = { $cell }から{ $word }をたどれない
kanaore-letter = { $word }の{ $symbol }{ $repeated ->
    [yes] （{ $number }文字目）
   *[no] {""}
}
kanaore-is-at = { $letter }は{ $cell }に入る
    .not = { $letter }は{ $cell }に入らない
kanaore-starts = { $word }は{ $cell }から{ side }へ進む
kanaore-goes-next = { $letter }は{ $before }の隣に入る
    .on = { $letter }と{ $before }を隣り合わせる方法はほかにないので、{ $result }
    .broken = { $letter }を{ $before }の隣に入れられない
kanaore-not-twice = { $word }は{ $cell }を2回使えない
    .broken = { $word }が{ $cell }を2回使う
kanaore-listed = { $label }. { $word }（{ side }）

kanaore-all-used = どのマスも、少なくともひとつの単語が通る。
    .name = 全マスを使うこと
kanaore-none-passes = { $cell }を通る単語がない
kanaore-no-cover = すべてのマスを使うように単語をたどれない
kanaore-must-pass = { $cell }はどれかの単語が通る
    .on = { $cell }に届くものはほかにないので、{ $result }
    .broken = どの単語も{ $cell }に届かない

## Reading and generating

kanaore-a-line = 番号、向き、単語
kanaore-a-start = 盤面にある番号
kanaore-an-arrow = 矢印か、`up`、`down`、`left`、`right` のどれか
kanaore-a-word = `#` と `.` を含まない2文字以上の単語ひとつ
kanaore-second-label = 盤面に2つ目の{ $label }があります
kanaore-a-cell = `.`、`#`、番号か1文字
kanaore-no-word-for = {"["}words] に{ $label }番の単語が必要です
kanaore-too-few-words = { $size }を埋めるには単語が足りません。単語を増やすか、盤面を小さくしてください
