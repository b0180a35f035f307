### Things that are counted or pointed at, and what facts say of them.

cells = { $count }マス
shaded-cells = 黒マス{ $count }個
lines = 線{ $count }本
numbers = 数字{ $count }個
rows = { $count }行
ways = { $count }通り

difficulty-name = { $difficulty ->
    [easy] らくらく
    [medium] おてごろ
    [hard] たいへん
   *[trial] 試行錯誤
}
item = { $number }番
row-or-column = { $number }{ $is_row ->
    [yes] 行目
   *[no] 列目
}
the-heading = 盤面の上
room-of = { $cell }の部屋
corner-of = { $cell }の{ $left ->
    [yes] 左
   *[no] 右
}{ $top ->
    [yes] 上
   *[no] 下
}の角
side = { $dir ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
}
sides-of = { $count ->
    [4] { $cell }の4辺
   *[other] { $cell }の{ $sides }の辺
}
clue-at = { $place }の{ $clue }

is-shaded = { $subject }は黒マスになる
    .not = { $subject }は白マスになる
is-on-loop = { $subject }に線が通る
    .not = { $subject }に線は通らない
is-border = { $subject }は境界線になる
    .not = { $subject }は境界線にならない
is-value = { $subject }は{ $value }になる
    .not = { $subject }は{ $value }ではない
is-numbered = { $subject }には数字が入る
