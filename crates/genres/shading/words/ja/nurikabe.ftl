nurikabe-notes = `?` は大きさが自由なシマを表す。シマどうしは角で接してもよい。

nurikabe-one-clue = 数字のないマスを黒く塗る。白マスのシマには、数字がちょうどひとつ入る。
    .name = シマの分離
nurikabe-no-clue = { $cell }のシマに数字がない
nurikabe-has-one-clue = { $island }のシマにほかの数字は入らない
nurikabe-apart = { $island }は{ $others }とつながれない
    .on = { $island }が{ $others }とつながらないように、{ $result }
    .broken = { $island }が{ $others }とつながる
nurikabe-walled-in = 白マスはどれかの数字につながる
    .on = 黒マスに囲まれてどの数字にもつながれないので、{ $result }
    .broken = { $subject }がどの数字にもつながれない
nurikabe-way-out = 白マスには数字への道がいる
    .off = { $anchor }の白マスが数字につながる唯一の道なので、{ $result }
    .broken = { $anchor }の白マスが数字につながれない

nurikabe-area = 数字は、そのシマのマス数を表す。
    .name = シマの大きさ
nurikabe-complete = { $island }のシマは{ cells }になる
    .on = { $island }のシマは完成しているので、{ $result }
    .broken = { $island }のシマが大きくなりすぎる
nurikabe-overflow = { $island }のシマは数字より大きくなれない
    .on = その先の白マスとつながると{ $island }のシマが大きくなりすぎるので、{ $result }
    .broken = { $island }のシマが大きくなりすぎる
nurikabe-needs-room = { $island }のシマには広さがいる
    .off = { $island }のシマはほかだけでは広さが足りないので、{ $result }
    .broken = { $island }のシマの広さが足りない

nurikabe-reach = どのシマも、残りのマス数では届かないか、ほかのシマに触れずには行けないマスは、黒マスになる。
    .name = 届かないマス
nurikabe-unreached = 白マスにはどれかのシマが届く
    .on = どのシマも届かないので、{ $result }
    .broken = { $subject }にどのシマも届かない

nurikabe-last-cell = あと1マスのシマでは、どの候補を選んでも隣になるマスが黒マスになる。2つの出口にはさまれたななめのマスがその典型である。
    .name = あと1マスのシマ
nurikabe-lacks-one = { $island }のシマはあと1マスで完成する
    .on = { $island }のシマはあと1マスで、どこへ伸びても隣になるので、{ $result }
    .off = { nurikabe-lacks-one-so }
    .mixed = { nurikabe-lacks-one-so }
    .broken = { $island }のシマが最後の1マスを取れない
nurikabe-lacks-one-so = { $island }のシマはあと1マスで、ほかへは伸びられないので、{ $result }

nurikabe-fit = あと2、3マスのシマは形が限られる。どの形でも入るマスは白マスに、どの形でも隣になるマスは黒マスになる。
    .name = シマの形の絞り込み
nurikabe-must-finish = { $island }のシマの形は限られる
    .on = { $island }のシマをどう完成させても隣になるので、{ $result }
    .off = { $island }のシマをどう完成させても通るので、{ $result }
    .mixed = { $island }のシマをどう完成させても、{ $result }
    .broken = { $island }のシマを完成できない

nurikabe-lone-reacher = ひとつのシマしか届かない白マスはそのシマに入り、途中で必ず通るマスも白マスになる。
    .name = 届くシマがひとつ
nurikabe-must-fetch = { $target }に届くのは{ $island }だけである
    .off = { $target }の白マスに届くのは{ $island }だけで、どの道も{ $subject }を通るので、{ $result }
nurikabe-pool = どの2x2にも白マスがいる。そこへ届くシマがひとつだけなら、途中で必ず通るマスは白マスになる。
    .name = 2x2に届くシマ
nurikabe-must-drain = { $target }の2x2に届くのは{ $island }だけである
    .off = { $target }の2x2には白マスがいるが、届くのは{ $island }だけで、必ず{ $subject }を通るので、{ $result }
nurikabe-only-way-there = 白マスが必要な場所には、どれかのシマが届く

nurikabe-leave = シマを除くと{ shaded-cells }が残る
    .on = 白マスの数がもう数字の合計に達しているので、{ $result }
    .off = シマを除いた{ shaded-cells }はもうそろっているので、{ $result }
    .broken = 白マスの数が数字の合計と合わない

nurikabe-pool-escape = 2x2の3マスが黒マスになると残りは白マスになる。そのマスを取れるシマがなければならない。
    .name = 2x2の残り1マス
    .step = { $supposed }とすると、2x2を避けるために{ $follows }。すると{ $broken }ので、{ $result }

## For when the rule about areas is dropped

nurikabe-belongs = { $subject }は{ $root }の{ $clue }のシマに入る
    .not = { $subject }は{ $root }の{ $clue }のシマに入らない
nurikabe-unless-reached = { $cell }が白マスなら、どれかのシマに入る
nurikabe-unless-joined = { $cell }と{ $next }がともに白マスなら、同じシマに入る
nurikabe-one-piece = { $root }の{ $clue }のシマはひとつながりになる
