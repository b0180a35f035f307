heyawake-notes = 部屋はどんな形でもよい。曲がった部屋から出て同じ部屋に戻る白マスの列も、境界線を2本またぐ。

heyawake-span = まっすぐ続く白マスは、部屋の境界線を2本以上またがない。
    .name = 三連禁
heyawake-long-run = { $span }の白マスが境界線を2本またいでいる
heyawake-needs-shade = { $span }は境界線を2本またぐので黒マスがいる
    .on = { $span }の白マスが境界線を2本またがないように、{ $result }
    .broken = { $span }の白マスが境界線を2本またぐ

heyawake-fit = 黒マスの多い部屋では、黒マスを離して入れる方法が限られる。
    .name = 部屋への入れ方の絞り込み
heyawake-few-ways = { room-of }に{ shaded-cells }を離して入れる方法は限られる
    .on = { heyawake-few-ways-so }
    .off = { heyawake-few-ways-so }
    .broken = { room-of }に{ shaded-cells }を入れられない
heyawake-few-ways-so = { $is_whole ->
    [yes] { room-of }の黒マスは{ $shaded }だけになる
   *[no] { $result }
}。{ $enclosures ->
    [0] そうでないと{ room-of }の{ shaded-cells }のどれかが連続する
    [1] { room-of }に{ shaded-cells }を離して入れるほかの方法では{ $enclosed }が孤立する
    [2] { room-of }に{ shaded-cells }を離して入れるほかの方法では{ $enclosed }が孤立する
   *[other] { room-of }に{ shaded-cells }を離して入れるほかの方法では白マスが孤立する
}からだ

heyawake-two-in-three = 1x3の部屋の2は、ほかの入れ方では連続するので、両端が黒マスになる。
    .name = 1x3の2
    .step = 1x3の部屋の2は両端に入るので、{ $result }
heyawake-corner-two = 盤面の角にある2x2の部屋の2は、角とその対角が黒マスになる。逆の対角では角のマスが孤立する。
    .name = 角の2x2の2
    .step = この2x2の部屋の2を逆の対角に入れると角が孤立するので、{ $result }
heyawake-edge-three = 長い辺が外枠に接する2x3の部屋の3は、外枠側の中央と内側の両端が黒マスになる。逆向きでは白マスが孤立する。
    .name = 辺の2x3の3
    .step = この3を逆向きのジグザグに入れると外枠側の白マスが孤立するので、{ $result }
heyawake-five-in-nine = 3x3の部屋の5は、ほかの入れ方では連続するので、四隅と中央が黒マスになる。
    .name = 3x3の5
    .step = { $a }の3x3の部屋の5は四隅と中央に入り、残りは白マスになる

heyawake-room-cut = 部屋の残りのマスを塗ると盤面を分断してしまうなら、そのマスは黒マスになる。
    .name = 部屋の数字と分断禁
    .step = { $supposed }とすると、その部屋の数字を満たすために{ $follows }。すると{ $broken }ので、{ $result }
heyawake-room-touch = 残りのマスだけでは黒マスが連続してしまうなら、そのマスは黒マスになる。
    .name = 部屋の数字と連黒禁
    .step = { heyawake-room-cut.step }
heyawake-room-run = その部屋でしか止められない三連があるなら、そのための黒マスを残さなければならない。
    .name = 部屋の数字と三連禁
    .step = { $supposed }とすると、その部屋の黒マスがそろって{ $follows }。すると{ $broken }ので、{ $result }

heyawake-applet-room = リンクの{ $cell }には、`2in3x2` のような、そこに収まる部屋が必要です
