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

argument = { $reason }
    .on = { $reason }ので、{ $result }
    .off = { $reason }ので、{ $result }
    .broken = { $reason }ので{ $result }はずなのに、そうできない

## Singles

last-number = { $cell }には数字が入る
    .on = { $reasons }ので、{ $result }
    .broken = { $reasons }ので、{ $cell }に入る数字がなくなる
last-number-in-scope = { $cell }には数字が入る
    .on = { $reasons }ので、{ $result }
    .broken = { $reasons }ので、{ $cell }に入る数字がなくなる
its-row-has = 同じ行に{ $all }がある
its-column-has = 同じ列に{ $all }がある
ruled-out-earlier = { $all }はすでに候補から消えている

group-has-two = { $group }に{ $value }はひとつしか入らない
    .broken = { $group }に{ $value }が2つ入る
last-empty-cell = { $group }には{ $value }が入る
    .on = { $group }の最後の空きマスで、足りないのは{ $value }なので、{ $result }
    .broken = { $group }が{ $value }のないまま埋まる
last-place = { $group }には{ $value }が入る
    .on = { $group }の{ $value }は、{ $reasons }ので、{ $result }
    .broken = { $group }の{ $value }は、{ $reasons }ので、行き場がなくなる
places-lost-earlier = { $cells }ではすでに候補から消えている
places-lost-to-clues = { $cells }ではヒントに合わない
places-lost-to-twins = { $twins }の{ $value }のためにほかのマスには入らない

## Subsets

naked-set = 2つか3つのマスの候補が合わせて同じ個数しかなければ、その数字はそこで使い切られる。
    .name = 予約
naked-set-found = { $cells }には{ $values }しか入らず、{ $group }ではその数字がそこで使い切られる
hidden-set = 2つか3つの数字の入るマスが合わせて同じ個数しかなければ、そのマスはその数字で埋まる。
    .name = 隠れた予約
hidden-set-found = { $group }で{ $values }が入るのは{ $cells }だけで、そのマスはふさがる
x-wing = ある数字の入るマスが2本の列で同じ2か所に限られるなら、交わる2本の列のほかのマスには入らない。
    .name = 井桁（X-Wing）
swordfish = ある数字の入るマスが3本の列で同じ3か所に限られるなら、交わる3本の列のほかのマスには入らない。
    .name = ソードフィッシュ
fish-found = { $in_rows ->
    [yes] { $own }行目で{ $value }が入るのは{ $across }列目だけ
   *[no] { $own }列目で{ $value }が入るのは{ $across }行目だけ
}で、{ $count ->
    [2] 井桁
   *[other] ソードフィッシュ
}ができる

## Rules to add

diagonals = 2本の対角線のどちらにも、同じ数字は入らない。
    .name = 対角線
diagonals-need-square = ルール `diagonals` には正方形の盤面が必要ですが、大きさは{ $size }です
diagonal = { $cell }からの対角線
its-diagonal-has = 同じ対角線に{ $all }がある
no-repeat-in = { $group }に同じ数字は入らない
    .broken = { $group }に同じ数字が2つ入る

anti-knight = チェスのナイトが1手で動ける2マスに、同じ数字は入らない。
    .name = アンチナイト
knights-are-equal = ナイトの動きの位置にある{ $a }と{ $b }が同じ数字になる
knights-differ = ナイトの動きの位置にある{ $a }と{ $b }は違う数字になる
    .broken = { knights-are-equal }
a-knight-has = ナイトの動きの位置の{ $twins }に{ $all }がある

no-consecutive = タテヨコに隣り合う2マスの数字の差は、1にならない。
    .name = 連番禁止
are-consecutive = 隣り合う{ $a }と{ $b }の数字の差が1になる
never-consecutive = 隣り合う{ $a }と{ $b }の数字の差は1にならない
    .broken = { are-consecutive }
beside-it-rules-out = 隣の{ $number }が{ $all }を除外する
    .place = { $cells }は{ $number }の隣にある
