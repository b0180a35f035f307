filled = すべてのマスに数字を入れる。
    .name = マスの残り候補
is-blank = { $place }が空いている
given-out-of-range = { $cell }は{ $number }だが、入るのは1から{ $most }まで
needs-a-number = { $cell }には数字が入る
    .on = ほかに入る数字が残っていないので、{ $result }
    .broken = { $cell }に入る数字がなくなる

line-distinct = どの行にもどの列にも、同じ数字は入らない。
    .name = 行と列
row = { $number }行目
column = { $number }列目
number-repeats = { $a }と{ $b }がどちらも{ $number }になっている
group-needs-one = { $group }には{ $value }がちょうどひとつ入る
    .on = { $group }で{ $value }が入るマスはほかにないので、{ $result }
    .off = { $group }にはもう{ $value }があるので、{ $result }
    .broken = { $group }の{ $value }をちょうどひとつにできない

naked-set = 2つか3つのマスの候補が合わせて同じ個数しかなければ、その数字はそこで使い切られる。
    .name = 予約
naked-set-found = { $cells }には{ $values }しか入らず、{ $group }ではその数字がそこで使い切られる
hidden-set = 2つか3つの数字の入るマスが合わせて同じ個数しかなければ、そのマスはその数字で埋まる。
    .name = 隠れた予約
hidden-set-found = { $group }で{ $values }が入るのは{ $cells }だけで、そのマスはふさがる
x-wing = ある数字の入るマスが2本の列で同じ2か所に限られるなら、交わる2本の列のほかのマスには入らない。
    .name = 井桁（X-Wing）
x-wing-found = { $in_rows ->
    [yes] { $own }行目で{ $value }が入るのは{ $across }列目だけになる
   *[no] { $own }列目で{ $value }が入るのは{ $across }行目だけになる
}
