## Checking

value-out-of-range = { $place }は{ $value }だが、入るのは{ $low }から{ $high }まで
differs-from-given = { $place }は{ $value }だが、問題では{ $given }になっている
nothing-goes-here = { $place }には何も書けない

## Generating

trial-is-not-generated = 生成できるのは理詰めで解ける問題だけです。easy、medium、hard から選んでください
no-time-to-generate = 問題が見つかる前に時間切れになりました
none-turned-up = { $size }で{ $difficulty }の{ $genre }は見つかりませんでした。{ $advice ->
    [too-easy] 盤面を大きくするか、難易度を下げてください
    [symmetric] 対称性を `none` にするか、大きさや難易度を変えてください
   *[plain] 大きさや難易度を変えてください
}
draft-is-finished = この下書きはすでに唯一解で、理詰めで解けます
draft-has-no-solution = この下書きには解がありません。矛盾するヒントは `solve` でわかります
draft-cannot-be-finished = ヒントを足しても、理詰めで解ける唯一解になりません。配置を変えるか、難易度の上限を上げてください
pattern-needs-board = { $genre }にはヒントを置く空の盤面がないので、配置を指定できません
pattern-needs-cell-clues = { $genre }はマスにヒントを置かないので、配置を指定できません
pattern-is-empty = 配置にマスがひとつもありません
pattern-does-not-suit = その配置はこの種類のパズルに合いません
pattern-not-met = その配置どおりの問題は見つかりませんでした。マスを増やすか、難易度の指定を外してください
no-time-to-minimize = すべてのヒントを試す前に時間切れになりました
minimize-needs-unique = ヒントを減らせるのは唯一解の問題だけです

## Answer keys

no-such-line = この問題に{ $mark }{ $column ->
    [yes] 列目
   *[no] 行目
}はありません
no-line-marked = 行か列をひとつ以上指定してください

## Editing

no-such-tool = { $genre }に道具{ $tool }はありません
no-such-wall = { $genre }の{ $place }に壁は置けません
no-such-header = ヘッダーは `title` か `author` のはずが、{ $key }です
