### A loop that passes through each room once. $noun is `room` or `country`.

tour-room = { $noun ->
    [country] 国
   *[room] 部屋
}
every-room = 輪はすべての部屋を通る。
    .name = すべての部屋の通過
room-once = 輪は一度出た部屋には戻らない。
    .name = 部屋は1回ずつ

tour-is-visited = { $subject }は線が通るマスになる
    .not = { $subject }は線が通らないマスになる
tour-in-and-out = { $cell }には入り口と出口が必要になる
    .on = 線が通る{ $cell }には出入り口が2つしか残っていないので、{ $result }
    .off = { $cell }は通り抜けられないので、{ $result }
    .broken = { $cell }を線が通り抜けられない
tour-misses = 輪が{ $cell }の{ tour-room }を通っていない
tour-must-visit = 輪は{ $cell }の{ tour-room }を通る
    .on = { $cell }の{ tour-room }で通れるマスはほかにないので、{ $result }
    .broken = 輪が{ $cell }の{ tour-room }を通れなくなる
tour-returns = 輪が{ $cell }の{ tour-room }に2回以上入っている
tour-enters-once = 輪は{ $cell }の{ tour-room }に1回しか入らない
    .off = { $cell }の{ tour-room }に2回入ることになるので、{ $result }
    .broken = { $cell }の{ tour-room }に2回入ることになる
tour-two-doors = 輪は{ $cell }の{ tour-room }に入って出る
    .on = { $cell }の{ tour-room }には出入り口が2つしか残っていないので、{ $result }
    .broken = { $cell }の{ tour-room }の出入り口が足りなくなる
tour-stretch-of = 輪は{ $cell }の{ tour-room }をひと続きの{ cells }で通る
    .on = { $remark ->
        [only-way-left] { tour-stretch.on }
       *[other] { $cell }の{ tour-room }にひと続きの{ cells }を取る方法はほかにないので、{ $result }
    }
    .off = { tour-stretch.off }
    .broken = { $cell }の{ tour-room }をひと続きの{ cells }で通れない
tour-stretch = 輪は{ $cell }の{ tour-room }をひと続きに通る
    .on = { $cell }の{ tour-room }の中で線をひと続きにする道はほかにないので、{ $result }
    .off = { $cell }の{ tour-room }の中の線はそこまでつながらないので、{ $result }
    .broken = { $cell }の{ tour-room }の中で線がひと続きにならない
tour-short-round = { $a }と{ $b }の{ tour-room }を2本の線で結ぶと、ほかの{ tour-room }を通れない
    .off = { $a }と{ $b }の{ tour-room }を2本の線で結ぶと、ほかの{ tour-room }を通れないので、{ $result }
    .broken = { $a }と{ $b }の{ tour-room }が2本の線で結ばれ、ほかの{ tour-room }を通れない
tour-single-round = すべての{ tour-room }はひと回りの順につながる
    .off = { $remark ->
        [loop-complete] { tour-room }のひと回りが完成したので、{ $result }
       *[other] ほかの{ tour-room }を残してひと回りしたり、同じ{ tour-room }に2回入ったりしないように、{ $result }
    }
    .broken = すべての{ tour-room }をひと回りにつなげなくなる
