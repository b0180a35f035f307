tilepaint-notes = 数字は欠けていてもよい。盤面の中のヒントのマスは、どのタイルにも属さない。puzz.link は、盤面の上の16以上の数字をリンクからは読み違えるが、pzprv3 ファイルからは正しく読む。

tilepaint-counts-margin = { $cell }のヒント `{ $clue }` は盤面の外を数えています。盤面の上には `3\`、横には `\3` と書いてください
tilepaint-a-count = 数字か `.`
tilepaint-plain-picture = この大きさで、絵に暗いマスと明るいマスの両方が必要です

tilepaint-tile = タイルは、全体を塗るか、まったく塗らないかのどちらかにする。
    .name = タイル単位
tilepaint-split = { $a }は黒マスだが、同じタイルの{ $b }は黒マスでない
tilepaint-one-stroke = タイルは全体が同じ色になる
    .broken = { $subject }のタイルが黒マスにも白マスにもなる

tilepaint-count = 数字は、その右または下の、次のヒントのマスか外枠までにある黒マスの数を表す。
    .name = 列の数字
tilepaint-below = { $cell }の下の列
tilepaint-right-of = { $cell }の右の列
tilepaint-line-has = { $line }にはタイル単位で{ shaded-cells }が入る
    .on = どのタイルが欠けても{ $line }が{ $count }に届かないので、{ $result }
    .off = どのタイルを塗っても{ $line }が{ $count }を超えるので、{ $result }
    .mixed = ほかの塗り方では{ $line }が{ $count }にならないので、{ $result }
    .broken = { $line }の黒マスを{ $count }個にできない
tilepaint-sums = 列のタイルのうち、合計が数字になる組み合わせは限られる。
    .name = タイルの組み合わせ
tilepaint-few-ways = { $line }の残りのタイルで{ $count }を作る方法は限られる
    .on = { tilepaint-few-ways-so }
    .off = { tilepaint-few-ways-so }
    .broken = { $line }のタイルをどう選んでも{ $count }にならない
tilepaint-few-ways-so = { $result }。そうでないと{ $line }のタイルをどう選んでも{ $count }にならないからだ
tilepaint-difference = 近くの2列に同じだけかかるタイルは打ち消し合い、残りのタイルが数字の差を作る。
    .name = 2列の差
tilepaint-differ = { $line }と{ $next }でかかり方の違うタイルが、{ $count }と{ $other }の差を作る
    .on = { tilepaint-differ-so }
    .off = { tilepaint-differ-so }
    .broken = { $line }と{ $next }で{ $count }と{ $other }の差を作れない
tilepaint-differ-so = { $result }。そうでないと{ $line }と{ $next }で{ $count }と{ $other }の差を作れないからだ
