### The frames of steps and passages. Rules and facts bring their own clauses.

reason-so-result = { $reason }ので、{ $result }
can-no-longer-hold = 「{ $reason }」が成り立たなくなる
cannot-follow = { $clause }はずなのに、そうできない
step-by-trial = 短い理詰めはもう残っていない。試行錯誤すると、{ $result }とわかる。

## Reasons

rule-with-remark = { $rule }（{ $remark }）
pattern-applies = { $place }で「{ $name }」が使える
no-other-way = ヒントからほかの置き方がない
nothing-else-fits = ほかの候補は残っていない
the-clue = { $place }のヒント{ $clue }
the-entry = { $place }
and-more = ほか{ $count }か所
so-on = ほかも同様に決まる

## Suppositions

suppose = { $facts }と仮定する。
link = { $is_first ->
    [yes] すると、{ $clause }。
   *[no] { $clause }。
}
supposition-fails = しかし、これでは{ $broken }。
step-by-chain = { $chain }よって、{ $result }。
step-or-else = { $result }。そうでないと、{ $broken }からだ。
step-by-outline = { $supposed }と仮定すると、{ $follows }。しかし、これでは{ $broken }ので、{ $result }。
step-by-long-chain = { $supposed }と仮定すると、{ $count }手先で{ $broken }。よって、{ $result }。

## What a step is called, where it has no technique

the-rule = ルール「{ $id }」
name-together = { $names }の合わせ技
name-supposition = 仮定
name-trial = 試行錯誤
name-writing = ヒントそのもの

## Passages

paragraph = { $sentences }
start-with = { $place }から始める。
look-at = { $is_start ->
    [yes] { part-of-board }から始める。
   *[no] { $turn ->
        [0] 次に{ part-of-board }を見る。
       *[other] { part-of-board }に移る。
    }
}
part-of-board = { $part ->
    [top-left] 左上
    [top] 上側
    [top-right] 右上
    [left] 左側
    [right] 右側
    [bottom-left] 左下
    [bottom] 下側
    [bottom-right] 右下
   *[middle] 中央
}
technique-at = { $places }で「{ $name }」
use-again = 同じように、{ $uses }が使える。
routine-likewise = 同じ理由で、{ $facts }。
routine-facts = { $by }から、{ $facts }。
routine-notes = { $by }から、候補がさらに絞れる。
routine-to-the-end = 残りは{ $by }で素直に決まる。
routine = { $turn ->
    [0] そこから、{ $by }で{ units }が決まる。
    *[other] 続いて、{ $by }で{ units }が埋まる。
}
routine-as-before = { $turn ->
    [0] 同じ要領で{ units }が決まる。
    [1] これで{ units }が決まる。
   *[other] 続けて{ units }が埋まる。
}
units = { $count }{ $unit ->
    [cells] マス
    [edges] 辺
   *[places] か所
}

## What several solutions share

shown-by-clues = ヒントだけから、{ $facts }とわかる。
shown-by-trial = 試行錯誤すると、{ $facts }とわかる。
stays-empty = { $place }は空いたままになる

## Faults

steps-lose-solution = 不具合のため判定できません。この{ $genre }には解がありますが、手順がルールに反しました。問題を添えて報告してください
