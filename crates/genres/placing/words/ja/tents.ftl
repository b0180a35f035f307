tents-notes = pzprjsと同じく、解はテントの位置だけで決まる。木との対応が2通りあっても解はひとつと数える（cspuz_coreは2つと数える）。テントは、対応しない木の隣にあってもよい。`?`は何も示さない。
    .task = `T` は木を表す。テントは、対応しない木の隣にあってもよい。`?` は何も示さない。
tents-layer = 数字と木とテント
tents-apart = テントどうしは、タテヨコにもナナメにも隣り合わない。
    .name = 接触禁

tents-paired = それぞれの木のタテヨコの隣に、テントをひとつずつ置く。木とテントは1対1に対応する。
    .name = 木とテントの対応
tents-lack-trees = { $count ->
    [1] { $cell }のテントの隣に木がない
   *[other] { $cell }のあたりのテント{ $count }個に対して木が足りない
}
tents-trees-lack-tents = { $count ->
    [1] { $cell }の木の隣にテントがない
   *[other] { $cell }のあたりの木{ $count }本に対してテントが足りない
}
tents-rope = { $tree }の木は{ $value }を使う
    .not = { $tree }の木は{ $value }を使わない
tents-need-a-tree = テントの隣には木がある
    .off = 隣に木がないので、{ $result }
    .broken = { $subject }のテントの隣に木がない
tents-one-tree = { $cell }のテントは1本の木に対応する
    .on = そのテントに対応できる木はほかにないので、{ $result }
    .off = 隣の木のテントはどれもほかの場所にあるので、{ $result }
    .broken = { $cell }のテントをちょうど1本の木に対応させられない
tents-one-tent = { $tree }の木のテントはひとつである
    .on = { $tree }の木にはほかのマスが残っていないので、そのテントは{ $subject }に入る
    .off = { $tree }の木にはもうテントがあるので、{ $result }
    .broken = { $tree }の木のテントがちょうどひとつにならない

## Techniques

tents-common-neighbour = ある木のテントの候補すべてに接するマスには、テントは入らない。
    .name = 候補すべてに接するマス
tents-would-crowd = { $tree }の木のテントは{ $spots }に入る
    .off = { $tree }の木のテントは{ $spots }に入り、どれでも接するので、{ $result }
    .broken = { $subject }のテントが{ $tree }の木の候補すべてに接する
tents-trees-and-lines = いくつかの木だけで数列ぶんのテントがそろうなら、ほかの木のテントはそこに入らない。その列が届く木をすべて必要とするなら、それらの木のテントはそこに入る。
    .name = 木と列の数え上げ
tents-remainder = テントの数は木の数と等しいので、数字のない行には、数字のある行の残りが入る。列も同じである。
    .name = テントの残り
tents-lines = { $is_row ->
    [yes] 行
   *[no] 列
}
tents-taken = テント{ $total }個のうち{ $counted }個は数字のある{ tents-lines }に入る
tents-left-over = { tents-taken }
    .on = { tents-taken }。ほかの{ tents-lines }には残りにちょうど必要なマスしかないので、{ $result }
    .off = { tents-taken }。残りはほかの{ tents-lines }にもうあるので、{ $result }
    .broken = { tents-taken }が、ほかの{ tents-lines }の数が残りと合わない
tents-crowding-out = マスを決める前に、それで決まるマスを読む。近くのどの木や列にも、ちょうど必要な数のテントが収まらなければならない。
    .name = 置き場所の先読み
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
