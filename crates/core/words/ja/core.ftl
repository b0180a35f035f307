## Errors

at-position = { $line }行{ $column }桁: { $fault }
out-of-budget = 時間切れになりました
model-breaks-rule = 不具合のため判定できません。この{ $genre }でソルバーの答えがルール `{ $rule }` に反しています（{ $fault }）。問題を添えて報告してください
size-out-of-range = 大きさが{ $width }x{ $height }ですが、各辺は1から{ $limit }までです
not-a-size = { $text }は10x10のような大きさではありません
not-a-difficulty = { $name }は難易度ではありません。easy、medium、hard から選んでください
not-a-language = { $tag }には対応していません。en か ja を選んでください
not-a-symmetry = { $name }は対称性ではありません。{ $choices }から選んでください
not-a-design = { $name }というデザインはありません。{ $choices }から選んでください
symmetry-needs-square = 対称性 `{ $symmetry }` には正方形の盤面が必要ですが、大きさは{ $size }です
no-such-variant = { $genre }にバリアント{ $name }はありません{ $count ->
    [0] {""}
   *[other] 。あるのは{ $known }です
}
variant-is-needed = このヒントや壁にはバリアント `{ $name }` が必要です
no-such-clue = { $genre }の{ $place }にヒント `{ $clue }` は置けません

## Changing a list of rules

rule-not-in-force = { $genre }に外せるルール{ $rule }はありません。ルールは{ $rules }です
rule-is-essential = ルール `{ $rule }` は答えの形を決めるものなので、外せません
rule-is-needed = ルール `{ $rule }` は `{ $by }` に必要なので、外せません
rule-does-not-suit = ルール `{ $rule }` は{ $genre }には合いません
rule-lacks-need = ルール `{ $rule }` にはルール `{ $need }` が必要です
rule-unknown = { $rule }というルールはありません
rule-cannot-be-added = { $fault }。{ $count ->
    [0] { $genre }に追加できるルールはありません
   *[other] 追加できるのは{ $choices }です
}
rule-added-and-dropped = ルール{ $rule }を、追加するものと外すものの両方に指定しています
further-rule = 追加ルール: { $rule }
dropped-rule = 次のルールは使わない: { $rule }

## Generating

side-too-short = { $genre }は一辺に{ $side }マス以上が必要です。もっと大きくしてください
no-clues-without = ルール `{ $rule }` を外すとヒントに意味がなくなるので、問題を作れません
takes-no-picture = { $genre }に絵は使えません
takes-no-words = { $genre }に単語は使えません
no-word-fits = { $least }文字から{ $most }文字の単語がありません。ほかの単語を指定してください
pixels-make-no-rows = { $pixels }ピクセルは幅{ $width }の行に分けられません
ragged-picture = 最初の行と同じ{ $width }ピクセルのはずが、{ $found }ピクセルです
empty-picture = 絵が空です

## Checks

wrong-count = { $subject }は{ $found }だが、{ $wanted }でなければならない

## The tokens of each kind of clue

tokens-unknown = `?`
tokens-small-number = `0` から `{ $max }`、`?`
tokens-number = `3`、`12`、`?`
tokens-block = { $numbered ->
    [yes] `#`、`#2`
   *[no] `#`
}
tokens-arrow = `2^`、`2v`、`2<`、`2>`、`?>`、`2*`（向きなし）
tokens-pointer = `{ $symbol }2^`、`{ $symbol }2v`、`{ $symbol }2<`、`{ $symbol }2>`
tokens-list = `0` から `{ $max }`、`?`、`1,3` や `1,?,2` のように4個までの組
tokens-sums = `12\7`（タテ、ヨコの順）、`12\`、`\7`、`\`
tokens-symbol = { $numbered ->
    [yes] `{ $symbol }`、`{ $symbol }3`
   *[no] `{ $symbol }`
}
tokens-label = { $numbered ->
    [yes] `1:3`、`2:`（3のついたA、Bだけ）
   *[no] `1:`、`2:`（A、B）
}
