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
aim-not-met = 条件に合う{ $size }の{ $genre }は見つかりませんでした。{ $advice ->
    [too-easy] いちばん近いものは易しすぎるかヒントが多すぎました。盤面を大きくするか、レベルを下げるか、ヒントを増やすか、対称性を `none` にしてください
    [too-hard] いちばん近いものは難しすぎるかヒントが少なすぎました。レベルを上げるか、ヒントを減らしてください
   *[theme] テーマに合うものは理詰めで解けませんでした。使える数字、ヒントの数、部屋の大きさを広げるか、難易度を上げてください
}
no-such-level = レベル{ $level }はありません。1から10を選んでください
genre-has-no-levels = { $genre }には比べる発表作がないので、レベルはありません。難易度を選んでください
no-such-technique = このパズルに手筋{ $id }はありません。`techniques { $genre }` で一覧が出ます
technique-assumes-uniqueness = その手筋は唯一解を仮定します。生成する問題には必要ありません
technique-sets-difficulty = その手筋までで解ける問題の難易度は { $difficulty } です。難易度は指定しないでください
best-of-is-wrong = 候補の数は1から{ $most }までです
theme-needs-board = { $genre }にはヒントを置く盤面がないので、テーマや配置は指定できません
theme-needs-numbers = { $genre }のヒントには数字がないので、値は指定できません
theme-value-too-large = { $genre }のヒントに{ $value }は使えません。最大は{ $most }です
theme-needs-rooms = { $genre }には部屋がないので、その大きさは指定できません
theme-rooms-do-not-fit = { $least }から{ $most }マスの部屋では{ $size }の盤面を埋められません。ほかの大きさも許してください
theme-clues-do-not-fit = { $size }の盤面にヒントを{ $least }から{ $most }個は置けません。数を減らし、小さいほうを先に書いてください
design-needs-rooms = { $genre }には部屋がないため、デザインは選べません。ヒントの対称性を選んでください
design-needs-spare-clues = { $genre }の部屋は解に合わせて作るため、選べるデザインは `symmetric-rooms` だけです
design-needs-cell-clues = { $genre }にはマスのヒントがありません。デザインは `symmetric-rooms` か `motif` を選んでください
draft-takes-no-aim = 下書きの仕上げには、レベル、手筋、テーマを指定できません
draft-is-finished = この下書きはすでに唯一解で、理詰めで解けます
draft-has-no-solution = この下書きには解がありません。矛盾するヒントは `solve` でわかります
draft-cannot-be-finished = 理詰めで解ける唯一解になるヒントが見つかりませんでした。もう一度試すか、配置を変えてください
pattern-needs-cell-clues = { $genre }はマスにヒントを置かないので、配置を指定できません
picture-stays-open = この絵は手直ししても理詰めでは解けません。サイズを小さくするか、黒い部分の大きい絵を選んでください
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

cannot-be-turned = { $genre }では{ $place }のヒントを裏返せません
cannot-lie-on-its-side = { $size }の{ $genre }は行と列でルールが違うため、反転しかできません
no-such-tool = { $genre }に道具{ $tool }はありません
no-such-wall = { $genre }の{ $place }に壁は置けません
no-such-header = ヘッダーは `title` か `author` のはずが、{ $key }です
