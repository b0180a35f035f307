moon-or-sun-notes = 太陽は`o`、月は`*`と書く。どちらもない部屋があると解はない。pzprjsと同じく、部屋がひとつだけの盤面ではその中に輪を作り、部屋の中で途切れる太線も境界として扱う。`review`は、各部屋で最も中央に近い太陽と月を余分なヒントとしない。
    .task = `o` は太陽、`*` は月を表す。
moon-or-sun-odd-rooms = 中央にマスのある盤面をその対称性にすると部屋が奇数個になりますが、月か太陽には偶数個が必要です。辺を偶数にするか、線対称をひとつだけ選んでください
moon-or-sun-layer = 月と太陽
moon-or-sun-loop = マスの中心を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁
moon-or-sun-sign = { $is_sun ->
    [yes] 太陽
   *[no] 月
}
moon-or-sun-other-sign = { $is_sun ->
    [yes] 月
   *[no] 太陽
}
moon-or-sun-is-sunny = { $subject }は太陽の部屋になる
    .not = { $subject }は月の部屋になる

moon-or-sun-every-room = 輪は、どの部屋でも月か太陽を少なくともひとつ通る。
    .name = すべての部屋の通過
moon-or-sun-must-pass = { $cell }の部屋で月か太陽を通る
    .on = その部屋で通れる印はほかにないので、{ $result }
    .broken = { $cell }の部屋で月も太陽も通れなくなる

moon-or-sun-phase = どの部屋でも、輪は太陽をすべて通って月を通らないか、月をすべて通って太陽を通らない。
    .name = 部屋の月と太陽
moon-or-sun-both = { $cell }の部屋で月と太陽の両方を通っている
moon-or-sun-neither = { $cell }の部屋で月も太陽も通っていない
moon-or-sun-missed = 同じ部屋のほかの{ moon-or-sun-sign }を通るのに、{ $cell }の{ moon-or-sun-sign }を通っていない
moon-or-sun-lacks = { $cell }の部屋に{ moon-or-sun-sign }はない
    .on = { moon-or-sun-sign }がないので、{ $result }
    .off = { moon-or-sun-sign }がないので、{ $result }
    .broken = { $cell }の部屋には通る{ moon-or-sun-sign }がない
moon-or-sun-one-kind = { $cell }の部屋では太陽だけか月だけをすべて通る
    .broken = { $cell }の部屋で、太陽だけか月だけをすべて通ることができない
moon-or-sun-witness = 輪は{ $cell }の{ moon-or-sun-sign }を{ $is_passed ->
    [yes] 通る
   *[no] 通らない
}
moon-or-sun-shown-by = { moon-or-sun-witness }
    .on = { moon-or-sun-witness }ので、{ $result }
    .off = { moon-or-sun-witness }ので、{ $result }
moon-or-sun-taken = { $cell }の部屋では{ moon-or-sun-sign }をすべて通り、{ moon-or-sun-other-sign }を通らない
moon-or-sun-takes-all = { moon-or-sun-taken }
    .on = { moon-or-sun-taken }ので、{ $result }
    .off = { moon-or-sun-taken }ので、{ $result }

moon-or-sun-alternate = 太陽を通った部屋の次は月を通り、月を通った部屋の次は太陽を通る。
    .name = 月と太陽の交代
moon-or-sun-twice = { $door }で{ moon-or-sun-sign }の部屋が続いている
moon-or-sun-differ = { $a }と{ $b }の部屋がつながるなら、一方は太陽、もう一方は月の部屋になる
    .on = { $a }と{ $b }の部屋は輪でつながっているので、{ $result }
    .off = { $is_door ->
        [yes] { $a }と{ $b }の部屋は同じ種類なので、{ $result }
       *[no] { moon-or-sun-differ.on }
    }
    .broken = 同じ種類の{ $a }と{ $b }の部屋が輪でつながる

## Techniques

moon-or-sun-round = すべての部屋はひと回りの順につながる。
    .name = 部屋のひと回り
moon-or-sun-unlike-neighbours = ひとつの部屋では片方しか通らないので、同じ部屋で隣り合う月と太陽は線でつながらない。
    .name = 隣り合う月と太陽
moon-or-sun-never-both = 同じ部屋の月と太陽は線でつながらない
    .off = 同じ部屋の月と太陽は線でつながらないので、{ $result }
    .broken = 同じ部屋の月と太陽が線でつながる
moon-or-sun-like-neighbours = 境界を越えると種類が変わるので、境界を挟む太陽どうしや月どうしは線でつながらない。
    .name = 境界を挟む同じ印
moon-or-sun-never-alike = 境界を挟む同じ印どうしは線でつながらない
    .off = 境界を挟む同じ印どうしは線でつながらないので、{ $result }
    .broken = 境界を挟む同じ印どうしが線でつながる
moon-or-sun-half-and-half = 月と太陽は交互に現れるので、部屋はちょうど半分ずつになる。
    .name = 半分ずつの部屋
moon-or-sun-halves = { $count }個の部屋は月と太陽が半分ずつになる
    .on = { $count }個の部屋の半分はもう月の部屋なので、{ $result }
    .off = { $count }個の部屋の半分はもう太陽の部屋なので、{ $result }
    .broken = { $count }個の部屋が月と太陽の半分ずつにならない
moon-or-sun-doors = 部屋の入り口と出口はひとつずつである。線や部屋を決める前に、それで残る出入り口を数える。
    .name = 出入り口の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
moon-or-sun-trying-a-sign = 線や部屋を決める前に、それで通ることになる印を読む。どの印も通り抜けられ、境界ごとに種類が変わらなければならない。
    .name = 月と太陽の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
