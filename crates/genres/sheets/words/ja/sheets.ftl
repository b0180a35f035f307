### What several genres of the family say.

sheet-kana = アルファベットの代わりにカナで作る。
sheet-needs-a-digit = { $cell }には数字が入る
    .on = ほかに入る数字が残っていないので、{ $result }
    .broken = { $cell }に入る数字がなくなる
    .because = { $because }ので、{ $result }
# For an entry with $across.
sheet-way = { $across ->
    [yes] ヨコ
   *[no] タテ
}
# For an entry with $power, the power of ten of a digit or a column.
sheet-power = { $power ->
    [0] 一
    [1] 十
    [2] 百
    [3] 千
    [4] 万
    [5] 十万
    [6] 百万
   *[other] 10^{ $power }
}
sheet-digit-of = { $number }の{ sheet-power }の位
sheet-begins-with-zero = { $number }が0で始まっている
sheet-no-leading-zero = { $number }は0で始まらない
    .broken = { $number }が0で始まる

## Reading and generating

sheet-line-ends = { $expected }のはずが、行が終わっています
sheet-an-operator-or-end = 演算子か行の終わり
sheet-an-operator-or-bracket = 演算子か `)`
sheet-a-number-or-bracket = 数か `(`
sheet-too-deep = かっこの入れ子が上限の{ $max_depth }段を超えています
sheet-too-long = {"["}{ $name }] が上限の{ $limit }文字を超えています
sheet-wrong-count = { $wanted }のはずが、{ $found }です
sheet-wrong-row = { $number }行目は{ $wanted }のはずが、{ $found }です
sheet-misfit = { $cell }に{ $token }は入りません
sheet-a-number = 数
sheet-no-words = {"["}words] に単語が必要です
