hashi-notes = `?`は橋の本数が自由な島で、これも全体につながる。隣り合うマスの島どうしにも橋をかけられる。橋のない盤面は解ではない。

hashi-has-none = { $a }から{ $subject }へ橋はかからない
    .not = { $a }から{ $subject }へ橋がかかる
hashi-has-one = { $a }から{ $subject }への橋はちょうど1本になる
    .not = { $a }から{ $subject }への橋は0本か2本になる
hashi-has-two = { $a }から{ $subject }への橋は2本になる
    .not = { $a }から{ $subject }への橋は1本以下になる
hashi-has-some = { $a }から{ $subject }へ橋がかかる
    .not = { $a }から{ $subject }へ橋はかからない

hashi-bridge = 島から隣の島へ、縦か横にまっすぐ橋をかける。2つの島の間の橋は2本までとする。
    .name = 橋のかけ方
hashi-ends-in-water = 島でない{ $cell }で橋が途切れている
hashi-no-crossing = 橋は交差しない。
    .name = 交差禁止
hashi-crossing = { $cell }で橋が交差している
hashi-cannot-cross = { $cell }で橋は交差できない
    .off = { $cell }をほかの橋が通っているので、{ $result }
    .broken = { $cell }で橋が交差する

hashi-count = 数字は、その島にかかる橋の本数を表す。
    .name = 橋の本数
hashi-wrong-count = { $cell }の島の橋は{ $number }本のはずが{ $count }本ある
hashi-needs = { $cell }の{ $count }には橋が{ $count }本かかる
hashi-counting = { hashi-needs }
    .on = { $sentence }
    .off = { $sentence }
    .broken = { $cell }の{ $count }の橋が{ $is_over ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }
hashi-is-full = { $cell }の{ $count }は橋がそろったので、{ $others }へはこれ以上かからない
hashi-needs-one = { $cell }の{ $count }に必要な橋は{ $is_begun ->
    [yes] あと1本
   *[no] 1本
}だけなので、{ $others }への橋は1本以下になる
hashi-one-left = { $cell }の{ $number }に残る相手は{ $other }だけなので、その間の橋は{ $count }本になる
hashi-little-room = { $cell }の{ $count }には{ $room }ので、{ $sent }がかかる
hashi-room-elsewhere = 、{ $others }との間に合計{ $count }本までしかかけられない
hashi-room = { $narrows ->
    [0] {""}
   *[other] 、{ $narrow }へ1本までなら
}かけられる最大{ $count }本の{ $is_all ->
    [yes] すべて
   *[no] うち1本を除くすべて
}が必要になる
hashi-sent = { $others }へ{ $targets ->
    [1] {""}
   *[other] それぞれ
}{ $is_exact ->
    [yes] { $count }本
   *[no] 少なくとも{ $count }本
}

hashi-network = すべての島は橋でひとつながりになる。
    .name = 分断禁
hashi-too-few-islands = 橋をかける2つの島がない
hashi-cut-off = { $cell }の島が{ $other }の島とつながっていない
hashi-all-joined = すべての島はひとつながりになる
    .on = 両側の島々をつなぐ道はほかにないので、{ $result }
    .broken = 一部の島が孤立する

## Techniques

hashi-isolation = 1と1の間に橋はかからず、2と2の間は1本以下になる。そうでないと、2つの島だけで孤立する。
    .name = 1と1、2と2の孤立
hashi-isolated = { $a }と{ $b }の{ $count }は、間に橋が{ $count }本かかると孤立する
    .off = { $count ->
        [1] { $a }と{ $b }の1どうしをつなぐと孤立するので、その間に橋はかからない
       *[other] { $a }と{ $b }の2どうしを2本でつなぐと孤立するので、その間の橋は1本以下になる
    }
    .broken = { $a }と{ $b }の{ $count }が2つだけで孤立する
hashi-full-group = つながった島の集まりには、外へ橋を出せる島が必要になる。その最後の島を埋める橋はかけられない。
    .name = 集まりの孤立
hashi-would-fill-group = { $count }個の島の集まりには外への橋が必要になる
    .off = { $count }個の島だけで橋がそろって孤立しないように、{ $result }
hashi-way-out = ある島の橋をほかの相手だけでまかなうと集まり全体が埋まってしまうなら、残る相手へ橋がかかる。
    .name = 島の出口
hashi-needs-way-out = { $cell }の{ $number }には外への橋が必要になる
    .on = { $cell }の{ $number }が{ $others }だけを使うとその集まりが孤立するので、{ $result }
hashi-starved-island = 橋を決める前に、それがふさぐ場所と使い切る島を見る。近くのどの島も、ちょうど数字の本数にできなければならない。
    .name = 本数の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
hashi-cutting-off = 橋を決める前に、それでふさがる橋と決まる橋を見る。すべての島をつなぐ道が残らなければならない。
    .name = 分断の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
