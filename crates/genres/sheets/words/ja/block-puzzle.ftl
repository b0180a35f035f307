block-puzzle-notes = {"["}words] には300文字までの単語を並べ、[grid] には各マスの文字か、欠けたマスを表す `#` を書く。同じ単語をいくつのブロックに使ってもよい。解釈: 一度も使わなくてもよい。
    .task = {"["}words]は単語、[grid]は各マスの文字で、`#` は欠けたマスである。同じ単語をいくつのブロックに使ってもよく、一度も使わなくてもよい。

block-puzzle-pieces = 盤面を線に沿って、ひとつながりのブロックに切り分ける。
    .name = ブロック分け
block-puzzle-stray-border = { $edge }の境界線がブロックの中にある

block-puzzle-spelling = どのブロックにも、リストの単語ひとつ分の文字が順不同でちょうど入る。
    .name = 残るブロックの候補
block-puzzle-no-word = { $cell }のブロックがどの単語にもならない
block-puzzle-in-one-piece = { $cell }は単語になるブロックちょうどひとつに入る
    .on = { $cell }を覆えるブロックはほかにないので、{ $result }
    .off = { $cell }はもうふさがっているので、{ $result }
    .broken = { $cell }を単語になるブロックちょうどひとつに入れられない
block-puzzle-make = { $cells }で{ $word }ができる
    .not = { $cells }で{ $word }は作れない

block-puzzle-borders = 境界線はブロックの輪郭になる
    .on = 両側のマスをともに含むブロックはもう作れないので、{ $result }
    .off = そこに作れるブロックはどれもその辺をまたぐので、{ $result }
    .broken = { $anchor }のあたりで、境界線に合うブロックが作れなくなる
block-puzzle-stranded = どの単語にも使えないマスができてしまう切り方はできない。
    .name = 取り残されるマス
    .step = { $supposed }とすると{ $anchor }を単語に使えなくなるので、{ $result }

## Reading and generating

block-puzzle-a-word = `#`、`.`、`[` を含まない{ $longest_word }文字までの単語
block-puzzle-a-symbol = 1文字か `#`
block-puzzle-label-apart = { $other }と{ $first }は同じラベルなのに、つながっていない
