fillomino-notes = ブロックには、最初からある数字がいくつ入ってもよく、ひとつも入らなくてもよい。どの数字より大きいブロックもありうる。答えは数字でも、境界線でも、その両方でもよい。
    .task = ブロックには、最初からある数字がいくつ入ってもよく、ひとつも入らなくてもよい。どの数字より大きいブロックもありうる。

fillomino-small = 4マス以上のブロックはない。
fillomino-filled = 盤面をブロックに分け、各マスにそのブロックの面積を書く。
    .name = マスの残り候補
fillomino-large = { $subject }は数字のない大きなブロックに入る
    .not = { $subject }は数字のない大きなブロックには入らない

## A cell with one number left. Its gap is the empty cells that it is connected to.

fillomino-only-number = 空きマスは、そこまで届くブロックに入るか、同じ面積と接しないように空き地に収まる新しいブロックに入る。それで数字がひとつに決まることが多い。
    .name = 届く数字の絞り込み
fillomino-one-reaches = { $cell }に届くのは{ $number }のブロックに限られる
fillomino-none-reaches = { $cell }に届くブロックは{ $is_other ->
    [yes] ほかにない
   *[no] ない
}
fillomino-gap = 空き地は{ cells }しかない
fillomino-beside-one = 1を入れると別の1と接する
fillomino-gap-less-one = { $gap }マスの空き地に{ $number }を作ると同じ数字と接する
fillomino-gap-less-all = { $gap }マスの空き地に{ $is_other ->
    [yes] ほかの大きさの
   *[no] 新しい
}ブロックを作ると同じ数字と接する

fillomino-area = 同じ面積のブロックは辺で接しない。つまり、つながった同じ数字はちょうどその数のマスになる。
    .name = ブロックの伸び
fillomino-wrong-area = { $cell }の{ $wanted }のブロックが{ cells }になっている
fillomino-region-has = { $count }のブロックはちょうど{ cells }になる
fillomino-regions-fit = どのブロックも数字と同じ面積になる
fillomino-too-many = { $cell }で{ $number }がつながりすぎる
    .broken = { $cell }で{ $number }がつながりすぎる
fillomino-cannot-be = { $cell }に{ $number }のブロックは入らない
    .off = { $number }のブロックは届かず、新しくも作れないので、{ $result }
    .broken = { $cell }に{ $number }のブロックが入らない
fillomino-cannot-be-without = { $cell }に{ $number }のブロックは入らない
    .off = そのブロックには{ $lost }がいるが、そこに{ $number }は入らないので、{ $result }
    .broken = { $cell }の{ $number }には{ $lost }がいるが、そこに{ $number }は入らない
fillomino-must-grow = { $region }には伸びる場所がいる
    .on = { fillomino-lacks-room }ので、{ $result }
    .broken = { $region }の伸びる場所が足りなくなる
fillomino-must-grow-clear = { $region }には伸びる場所がいる
    .on = { fillomino-overfull }、{ fillomino-lacks-room }ので、{ $result }
    .broken = { fillomino-overfull }、{ $region }の伸びる場所が足りなくなる
fillomino-lacks-room = { $region }は{ $is_one_way ->
    [yes] ほかに伸びる道がない
   *[no] ほかのマスだけでは足りない
}
fillomino-overfull = { $overfull }では{ $number }がつながりすぎるため
fillomino-large-has = 大きなブロックは{ $least }マス以上になる
    .on = 大きなブロックには{ $least }マス以上いるので、{ $result }
    .off = { $least }マス以上の場所がないので、{ $result }
    .broken = { $anchor }の近くに、ほかと面積の違う大きなブロックが入らない

fillomino-fit = あと数マスのブロックは完成のしかたが限られ、ほかのブロックを閉じ込める形にはできない。残る形すべてに共通するマスは、そのブロックに入る。
    .name = ブロックの形の絞り込み
fillomino-must-finish = { $region }の完成のしかたは限られる
    .on = { $region }をどう完成させても通るので、{ $result }
    .broken = { $region }を完成させられない
fillomino-must-spare = { $region }は{ $victims }の場所を残す
    .on = { $region }をほかの形にすると{ $victims }の場所が足りなくなるので、{ $result }
    .broken = { $region }をどう完成させても{ $victims }の場所が足りなくなる
fillomino-shared-gap = 空き地に伸びるしかないブロックがそのマスをいくつか使うので、そこにできる新しいブロックは残りのマス数までになる。
    .name = 空き地のマス数
fillomino-takes-gap = { fillomino-gap-is-taken }
    .off = { fillomino-gap-is-taken }ので、{ $result }
    .broken = { fillomino-gap-is-taken }ため、場所が足りなくなる
fillomino-gap-is-taken = { $cell }の空き地{ $gap }マスのうち少なくとも{ $takers }を使い、残りは{ $left }マスまでになる
fillomino-taker = { $region }が{ $need }マス
fillomino-bottleneck = あるマスのブロックが、どの数字でも別のマスを通るなら、2つのマスは同じ数字になる。
    .name = 必ず通るマス
fillomino-must-pass = { $cell }のブロックは必ず{ $neck }を通る
    .off = { $why ->
        [equals] ほかの大きさは同じ数字と接するため
        [gap] ほかの大きさは同じ数字と接するか{ $gap }マスの空き地に収まらないため
       *[notes] まわりの数字とこれまでの手順から
    }{ $cell }は{ $left }で、そのブロックは必ず{ $neck }を通るので、{ $result }
    .broken = { $cell }のブロックが、必要な{ $neck }を通れない
fillomino-or-more = { $least }以上

fillomino-dead-gap = どのブロックでも埋められない空きマスができるなら、その数字は入らない。
    .name = 埋められない空きマス
    .step = { $supposed }とすると、{ $broken }。だから{ $result }

fillomino-border = 境界線の両側には、最初からある線でも引いた線でも、違う数字が入る。
    .name = 最初からある境界線
fillomino-wrong-border = { $a }と{ $b }が{ $drawn ->
    [yes] 境界線をはさんで同じ数字になっている
   *[no] 違う数字なのにつながっている
}
fillomino-must-differ = { $a }と{ $b }は境界線をはさんで違う数字になる
    .off = { $a }と{ $b }の間に境界線があるので、{ $result }
    .broken = { $a }と{ $b }が境界線をはさんで同じ数字になる
