### What Hukumenzan and Mushikuizan share.

cryptarithm-line = 1行の式を作る。
cryptarithm-sum = 足し算の筆算を作る。
cryptarithm-multiplication = 掛け算の筆算を作る。
cryptarithm-division = 割り算の筆算を作る。

cryptarithm-filled = どの文字にもどの空欄にも、数字がひとつ入る。
    .name = 残りの数字
cryptarithm-hides = { $place }には数字がひとつ入る
    .on = ほかに入る数字が残っていないので、{ $result }
    .broken = { $place }に入る数字がなくなる
    .because = { $because }ので、{ $result }
cryptarithm-no-leading-zero = 印刷された0だけの数を除き、いちばん上の位に0は入らない。
    .name = 先頭の0の禁止

cryptarithm-letters = 同じ文字には同じ数字が、違う文字には違う数字が入る。
    .name = 文字の違い
cryptarithm-too-many-letters = { $count }種類の文字すべてに違う数字が必要になる
cryptarithm-one-letter = { $value }になる文字は{ $uses_all ->
    [yes] ちょうどひとつある
   *[no] ひとつしかない
}
    .on = 10個の数字をすべて使い、{ $value }になれる文字はほかにないので、{ $result }
    .off = ほかの文字が{ $value }なので、{ $result }
    .broken = { $uses_all ->
        [yes] { $value }になる文字をちょうどひとつにできない
       *[no] 2つの文字が{ $value }になる
    }
cryptarithm-blank-differs = 文字と空欄がともに{ $value }にはなれない

cryptarithm-arithmetic = どの式も、筆算のどの段も、正しい計算になる。
    .name = 位ごとの計算
cryptarithm-column-candidates = 数字も繰り上がりも、同じ位に残る候補とつじつまが合う必要がある。
    .name = 位の候補
cryptarithm-right = { $equation }は正しい計算になる
    .broken = { $equation }が正しい計算にならない
cryptarithm-wrong = { $equation }が正しくない
cryptarithm-remainder-less = 余りは割る数より小さい
    .broken = 余りが割る数以上になる
cryptarithm-remainder-too-large = 余りが割る数以上になっている
cryptarithm-reads = { $column }は { $left } = { $right } になる
    .broken = { $column }の { $left } = { $right } を残りの数字では満たせない
cryptarithm-plus = { $terms } + { $unknown }
cryptarithm-carry = { $borrows ->
    [yes] 繰り下がり
   *[no] 繰り上がり
}
cryptarithm-own-carry = 10 × この位の{ cryptarithm-carry }

## Names

cryptarithm-letter = { $letter }
cryptarithm-calculation = 計算
cryptarithm-column = { sheet-power }の位
cryptarithm-column-of = { $equation }の{ cryptarithm-column }
cryptarithm-carry-from = { $column }の{ cryptarithm-carry }
cryptarithm-ordinal = { $number }

## Reading and generating

cryptarithm-is-already = { $place }は{ $old }です
cryptarithm-cannot-be = { $number }は{ $text }にできません: { $why }
cryptarithm-expected-digits = { $count }桁のはずです
cryptarithm-too-many-products = 積は1桁にひとつ、{ $count }個までのはずです
cryptarithm-ends-under = 省かれた段があるので、この段は{ $number }のどれかの桁の下で終わるはずです
cryptarithm-a-character = 数字、文字、空欄か記号
cryptarithm-nth-number = { $nth }番目の数
cryptarithm-an-operator = 演算子か `=`
cryptarithm-nth-equation = { $nth }番目の式
cryptarithm-empty = {"["}sum] には式か数の段が必要です
cryptarithm-one-number = 筆算の各段に数ひとつ
cryptarithm-no-result = 答えの段が必要です
cryptarithm-too-large = 段の数と桁の数の積が上限の{ $max_area }を超えています
cryptarithm-out-of-order = この段は、前の段より下の位で終わるはずです
cryptarithm-left-out = 省かれた段
cryptarithm-nth-row = { $nth }段目
cryptarithm-nth-partial-product = { $nth }番目の部分積
cryptarithm-nth-product = { $nth }番目の積
cryptarithm-nth-difference = { $nth }番目の差
cryptarithm-nth-subtraction = { $nth }番目の引き算
cryptarithm-result = 答え
cryptarithm-multiplicand = 掛けられる数
cryptarithm-multiplier = 掛ける数
cryptarithm-product = 積
cryptarithm-total = 合計
cryptarithm-quotient = 商
cryptarithm-divisor = 割る数
cryptarithm-dividend = 割られる数
cryptarithm-remainder = 余り
cryptarithm-size = 大きさは桁数と段数で、{ $largest }までです。小さくしてください
cryptarithm-words-need-sums = 単語で作れるのは足し算だけです。バリアント `line` か `sum` を選ぶか、単語の指定を外してください
cryptarithm-no-word-sum = この単語では唯一解の足し算が見つかりませんでした。単語を増やしてください
