ripple-effect-notes = `?` は空きマスと同じように解く。穴（`#`）はどの部屋にも属さず、数字も入らない。間隔には数え、行や列を区切らない。
    .task = `?` は空きマスである。`#` は穴で、どの部屋にも属さず、数字も入らない。間隔には数え、行や列を区切らない。

ripple-effect-filled = 各マスに、1からその部屋のマス数までの数字を入れる。
    .name = マスの残り候補
ripple-effect-alone = 1マスの部屋には1が入る
ripple-effect-rooms = ひとつの部屋に同じ数字は入らない。
    .name = 部屋の中の置き場所
ripple-effect-room-has = 同じ部屋に{ $all }がある

ripple-effect-gap = 同じ行や列に同じ数字kが入るときは、間にkマス以上あける。
    .name = 同じ数字の間隔
ripple-effect-too-close = { $cell }と{ $other }の{ $count }の間には{ cells }いる
ripple-effect-is-near = { $twins }の{ $all }に近すぎる
ripple-effect-stretch = { $first }から{ $last }までに{ $value }は2つ入らない
    .off = { $anchor }の{ $value }に近すぎるので、{ $result }
    .broken = { $first }から{ $last }までの間で2つの{ $value }が近すぎる

ripple-effect-pointing = ある部屋でkが入りうるどのマスにも近すぎるマスには、kは入らない。
    .name = 候補からの波及
ripple-effect-needs = { room-of }には{ $value }が入る
    .broken = { room-of }に{ $value }の入るマスがなくなる
ripple-effect-cornered = { room-of }の{ $value }は{ $places }に入る
    .off = { room-of }の{ $value }は{ $places }に入り、どこでも近すぎるので、{ $result }
    .broken = { room-of }の{ $value }は{ $places }に入り、どこでも{ $subject }に近すぎる
