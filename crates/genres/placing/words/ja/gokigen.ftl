gokigen-notes = 斜線はひとつながりでなくてもよく、外枠は輪の一部にならない。`?` は何も表さない。

gokigen-filled = すべてのマスに、どちらかの向きの対角線を引く。
    .name = すべてのマスの斜線
gokigen-slant = { $subject }は `\` になる
    .not = { $subject }は `/` になる

gokigen-count = 数字は、その点につながる斜線の本数を表す。
    .name = 数字
gokigen-diagonals = 斜線{ $count }本
gokigen-touched = { $point }の{ $count }には{ gokigen-diagonals }がつながる
    .on = { gokigen-point-state }ので、{ $result }
    .off = { gokigen-point-state }ので、{ $result }
    .broken = { $point }の{ $count }の斜線が{ $is_full ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }
gokigen-point-state = { $point }の{ $count }には{ $is_full ->
    [yes] { $count ->
        [0] 斜線がつながらない
       *[other] もう{ gokigen-diagonals }がある
    }
   *[no] 残りの斜線がすべて必要になる
}

gokigen-no-loop = 斜線で輪を作ってはいけない。
    .name = ループ禁
gokigen-loop = { $cell }を通る斜線が輪になっている
gokigen-must-not-close = 斜線は輪にならない
    .on = 逆向きでは輪ができるので、{ $result }
    .off = 逆向きでは輪ができるので、{ $result }
    .broken = { $anchor }を通る輪ができる

## Techniques

gokigen-two-ones = 隣り合う1は間の2マスから1本ずつ受け取るので、外側のマスの斜線はつながらない。
    .name = 隣り合う1
    .step = { $a }の1と隣の1は間の2マスで足りるので、外側のマスの斜線はつながらない
gokigen-two-threes = 隣り合う3は6本のうち2本しか間から受け取れないので、外側の4マスの斜線がすべてつながる。
    .name = 隣り合う3
    .step = { $a }の3と隣の3は間から2本しか受け取れないので、外側の4マスの斜線がすべてつながる
gokigen-one-two-one = 1、2、1の並びは内側の4マスで4本がそろうので、外側のマスの斜線はつながらない。
    .name = 1、2、1の並び
    .step = { $a }からの1、2、1は内側の4マスで足りるので、外側のマスの斜線はつながらない
gokigen-three-two-three = 3、2、3の並びは8本のうち4本しか内側から受け取れないので、外側の4マスの斜線がすべてつながる。
    .name = 3、2、3の並び
    .step = { $a }からの3、2、3は内側から4本しか受け取れないので、外側の4マスの斜線がすべてつながる
gokigen-diagonal-ones = 外周にない1どうしを結ぶと、まわりの斜線が輪になるので、結べない。
    .name = ななめの1
    .step = 角の1どうしを結ぶとまわりの斜線が輪になるので、{ $result }
gokigen-facing-numbers = 隣り合うか間に2だけをはさむ2つの数字は、内側から合わせて2本を受け取る。残りは外側のマスから受け取る。
    .name = 一直線上の2つの数字
gokigen-share = { $a }の{ $first }と{ $twos ->
    [0] 隣
   *[other] 2をはさんだ先
}の{ $second }は、内側から2本、外側から{ $count }本を受け取る
gokigen-cannot-share = { $a }の{ $first }と{ $b }の{ $second }は外側から{ $count }本を受け取る
    .broken = { $a }の{ $first }と{ $b }の{ $second }が外側から受け取る斜線を{ $count }本にできない
gokigen-forced-loop = ある向きにすると、そばの数字から決まる斜線で輪ができるなら、その向きではない。
    .name = 数字で閉じてしまう輪
    .step = { $supposed }とすると、数字から{ $follows }。すると輪ができるので、{ $result }
