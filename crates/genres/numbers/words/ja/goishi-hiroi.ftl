goishi-hiroi-notes = どの石から拾い始めてもよく、石は1個以上ある。石のない点や拾い終えた点は通り過ぎる。ある順番とその逆順は別の解なので、対称な配置の石は唯一解にならない。
    .task = `o` は碁石を表す。どの石から拾い始めてもよい。石のない点や拾い終えた点は通り過ぎる。

goishi-hiroi-layer = 碁石
goishi-hiroi-no-symmetry = 石が対称だと必ず別解があります。対称性は `none` を選んでください

goishi-hiroi-joins = { $a }と{ $b }は続けて拾う
    .not = { $a }と{ $b }は続けて拾わない
goishi-hiroi-meets = { $cell }は{ goishi-hiroi-side }側とつながる
    .not = { $cell }は{ goishi-hiroi-side }側とつながらない
goishi-hiroi-side = { $side ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
}
goishi-hiroi-before = { $a }は{ $b }より先に拾う
    .not = { $a }は{ $b }より後に拾う
goishi-hiroi-end = { $subject }は道の端になる
    .not = { $subject }は道の端にならない

goishi-hiroi-step = { $rule }
    .on = { $reason }ので、{ $result }
    .off = { $reason }ので、{ $result }
    .broken = { $reason }
goishi-hiroi-notes-agree = ここまでの道と順番は矛盾しない
    .broken = ここまでの道が{ $subject }で矛盾する

goishi-hiroi-each-once = すべての石を1回ずつ拾い、拾った順に番号を付ける。
    .name = 拾う順番
goishi-hiroi-no-stone = 盤面に石がない
goishi-hiroi-left-lying = { $stone }の石が拾われていない
goishi-hiroi-one-end = { goishi-hiroi-first-or-last }の石はひとつに決まる
    .on = ほかの石は{ goishi-hiroi-first-or-last }になれないので、{ $result }
    .off = { $anchor }が{ goishi-hiroi-first-or-last }なので、{ $result }
    .broken = { goishi-hiroi-first-or-last }の石をちょうどひとつにできない
goishi-hiroi-first-or-last = { $is_first ->
    [yes] 最初
   *[no] 最後
}
goishi-hiroi-two-ends = 道の端は2つある
    .on = 道の端は2つあり、ほかの石は端になれないので、{ $result }
    .off = 道の端はもう2つ決まっているので、{ $result }
    .broken = 道の端をちょうど2つにできない
goishi-hiroi-one-path = すべての石は1本の道でつながる
    .on = { $result }。そうでないとつながらない石ができるからだ
    .off = 道が輪にならないように、{ $result }
    .broken = { $remark ->
        [none] 道が輪になる
       *[other] つながらない石ができる
    }

goishi-hiroi-nothing-between = 続けて拾う2つの石の間にほかの石は拾わない
goishi-hiroi-shares-order = { $order }し、{ $a }と{ $b }は続けて拾う
goishi-hiroi-share-orders = { $a }と{ $b }は続けて拾い、ほかの石との前後は同じになる
goishi-hiroi-both = { $notes }ため、間に別の石が入る
goishi-hiroi-comes-between = 続けて拾う{ $a }と{ $b }の間に別の石が入る

goishi-hiroi-next-number = 進んだ先の石は次の番号になる
goishi-hiroi-leads = { $from }から{ $to }へ進む
goishi-hiroi-leads-on = { $from }の{ $number }から{ $to }へ進む
goishi-hiroi-leads-up = { $from }から{ $to }の{ $number }へ進む
goishi-hiroi-consecutive = { $to }は{ $from }の次の番号になっている
goishi-hiroi-would-skip = { $to }は{ $from }の次の番号になれない
goishi-hiroi-skips = { $from }から進んだ{ $to }が次の番号にならない

goishi-hiroi-nearest = タテかヨコに進み、残っているいちばん近い石を拾う。
    .name = 途中の石
goishi-hiroi-not-in-line = { $from }と{ $to }が同じ行にも列にもない
goishi-hiroi-jumps = { $from }から{ $to }へ進むときに{ $over }を飛び越えている
goishi-hiroi-needs-gone = { $a }と{ $b }を続けて拾うには{ $over }を先に拾う必要がある
goishi-hiroi-passes-over = { $a }と{ $b }の間で{ $over }を通り過ぎる
goishi-hiroi-in-the-way = 途中に{ $over }がまだ残っている
goishi-hiroi-still-lies = { $a }と{ $b }の間に{ $over }がまだ残っている
goishi-hiroi-joins-or-passes = { $from }のその側の道は、{ $to }につながるか、拾い終えた{ $to }を通り過ぎる
goishi-hiroi-stops-at = { $from }は{ $to }の側とつながり、{ $to }はまだ残っている
goishi-hiroi-goes-past = { $from }のその側の道は{ $to }を通り過ぎる
goishi-hiroi-neither = { $from }からの道は、{ $to }につながることも通り過ぎることもできない

goishi-hiroi-no-reversal = 来た方向へ引き返すことはできない。
    .name = 石の出入り
goishi-hiroi-turns-back = { $stone }で引き返している
goishi-hiroi-passes = 道は{ $stone }を引き返さずに通るか、そこが端になる
goishi-hiroi-one-side = { $stone }は一方向としかつながれず、引き返すこともできない
goishi-hiroi-needs-moves = { $stone }は{ $ends ->
    [yes] 端で、残る方向がひとつしかない
   *[no] 端ではなく、残る方向が2つしかない
}
goishi-hiroi-has-moves = { $stone }は{ $ends ->
    [yes] 端で、もう一方向とつながっている
   *[no] もう2方向とつながっている
}
goishi-hiroi-would-turn-back = { $stone }の同じ側に道が2本あると引き返すことになる
goishi-hiroi-cannot-pass = { $stone }を{ $ends ->
    [yes] 一方向だけにつなげない
   *[no] 2方向に1本ずつつなげない
}
goishi-hiroi-along = { $line }の石はどれも引き返さずに拾う
    .on = { $result }。そうでないと{ $line }の石を引き返さずに拾えないからだ
    .off = { $result }。そうでないと{ $line }の石を引き返さずに拾えないからだ
    .broken = { $line }の石を引き返さずに拾えない
