slitherlink-notes = 1マスだけを囲む輪も認められる。線のない盤面は解ではない。

slitherlink-loop = 点と点を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁
slitherlink-every-point = 変種`full`では、輪はすべての格子点を通る。
    .name = 全点通過
    .task = 輪はすべての格子点を通る。
slitherlink-sides = 数字は、そのマスの4辺のうち線が通る辺の数を表す。
    .name = 数字
slitherlink-number = { $cell }の{ $number }
slitherlink-has-sides = { $cell }の{ $count }の周りには線が{ $count }本通る
    .on = { $cell }の{ $count }には残りの辺がすべて必要なので、{ $result }
    .off = { $count ->
        [0] { $cell }は0なので、{ $result }
       *[other] { $cell }の{ $count }にはもう線が{ $count }本あるので、{ $result }
    }
    .broken = { $cell }の{ $count }の線が{ $is_over ->
        [yes] 多すぎる
       *[no] 足りなくなる
    }
slitherlink-misses = 輪が{ $corner }を通っていない
slitherlink-odd-board = 奇数個の点をすべて通る輪はない。縦か横を奇数にする

## Patterns

slitherlink-adjacent-threes = 隣り合う3と3では、両外側の辺に線が通る。外側が空いた3は間の辺の両端をふさぎ、もう一方が2辺を失うからである。その両端では線を2本とも使うので、間の辺の延長には通らない。
    .name = 隣り合う3
    .step = { $a }と{ $b }の3のどちらかが2辺を失わないように、{ $result }
slitherlink-between-threes = 輪がその2マスを囲むだけで終わる場合を除き、隣り合う3と3の間には線が通る。
    .name = 3と3の間の線
    .step = { $a }と{ $b }の3を囲む小ループができないように、{ $result }
slitherlink-diagonal-threes = 斜めに接する3と3は、接する点で線を1本ずつ分け合うので、どちらも遠い側の2辺に線が通る。
    .name = 斜めの3
    .step = { $a }と{ $b }の3は接する点で線を1本ずつ分け合うので、どちらも遠い側の2辺に線が通る
slitherlink-threes-across-twos = 斜めに2だけを挟む3と3は、接しているときと同じく、遠い側の2辺に線が通る。
    .name = 2を挟む斜めの3
    .step = { $a }と{ $b }の3は斜めに2だけを挟むので、どちらも遠い側の2辺に線が通る
slitherlink-corner-three = 3の角から外へ線が出られないとき、その角の2辺は片方だけ消せないので、両方に線が通る。
    .name = 角の3
    .step = { $a }の3は出口のない角の2辺を両方は失えないので、{ $result }
slitherlink-corner-one = 1の角から外へ線が出られないとき、その角の2辺は片方だけ使えないので、どちらにも線は通らない。
    .name = 角の1
    .step = { $a }の1は出口のない角の2辺を両方は使えないので、{ $result }
slitherlink-corner-two = 2の角から外へ線が出られないとき、線はその角の2辺か反対側の2辺を通る。どちらでも、両隣の角から線が1本ずつ出る。
    .name = 角の2
    .step = { $p }から外へ線が出られず、{ $a }の2はその両隣の角から線を1本ずつ出すので、{ $result }
slitherlink-corner-two-exit-taken = 出口のない角を持つ2は、その両隣の角から線を1本ずつしか出さない。その線がもうあれば、もう一方の辺に線は通らない。
    .name = 角の2から出た線
    .step = { $p }から外へ線が出られず、{ $a }の2の隣の角から出る線は{ $e }の1本だけなので、{ $result }
slitherlink-corner-two-blocked = 出口のない角を持つ2は、対角に線が来ていれば、反対側の2辺を使えない。
    .name = 角の2と対角の線
    .step = { $a }の2は出口のない角の反対側の2辺を使うと枝分かれするので、{ $result }
slitherlink-corner-two-three = 出口のない角を持つ2は、対角に3が接していれば、反対側の2辺を使えない。3がその点で線を必要とするからである。
    .name = 角の2と斜めの3
    .step = { $b }の3が対角で線を使うので、{ $a }の2は出口のない{ $p }の2辺に線が通る
slitherlink-corner-two-passed-on = 出口のない角を持つ2は、反対側の2辺を両方使うか両方使わないので、対角から線が1本だけ出ることはない。
    .name = 2を越えて伝わる角
    .step = { $p }から外へ線が出られず、{ $a }の2の対角から線が1本だけ出ることはないので、{ $result }
slitherlink-line-into-three = 3の角に来た線は3の辺へ進む。3はその角の2辺を両方は失えないからである。反対側の2辺には線が通る。
    .name = 3に入る線
    .step = { $a }の3は1辺しか失えず、{ $p }に来た線がその辺へ進むので、{ $result }
slitherlink-line-into-one = 1の辺へ進むしかない線が1を使い切るので、反対側の2辺に線は通らない。
    .name = 1に入る線
    .step = 対角に来た線が{ $a }の1の辺へ進むしかないので、{ $result }
slitherlink-line-into-two = 線が来た角では、2は1辺までしか使えない。反対側の1辺が×なら、もう1辺に線が通り、来た線は2の辺へ進む。
    .name = 2に入る線
    .step = { $a }の2は線が来た角の1辺と反対側に残る1辺を使うしかないので、{ $result }
slitherlink-line-through-two = 2の辺へ進むしかない線は1辺を使う。反対側もちょうど1辺になり、対角から線が1本出る。
    .name = 2を抜ける線
    .step = { $p }から{ $a }の2に入った線は対角からちょうど1本出るので、{ $result }
slitherlink-two-between-lines = 対角の両方に線が来た2は、それぞれの角で1辺までしか使えないので、どちらの線も2の辺へ進む。
    .name = 線に挟まれた2
    .step = { $a }の2には対角に来た線が両方とも必要なので、{ $result }
slitherlink-line-two-three = 角に線が来た2は対角でも1辺を使う。そこに接する3はその点で1辺しか使えず、遠い側の2辺に線が通る。
    .name = 2を抜けて3に入る線
    .step = { $a }の2に来た線は斜めの{ $b }の3へ抜けるので、{ $result }
slitherlink-line-out = 隣り合う2辺のちょうど一方に線が通るなら、その間の角から線が1本出る。
    .name = 角から出る線
    .step = { one-of-two }、その角から線が1本出るので、{ $result }
one-of-two = { $a }は残る2辺のちょうど一方を使い
slitherlink-out-into-three = 隣り合う2辺のちょうど一方に線が通るなら、その角で接する3はそこで1辺を使い、遠い側の2辺に線が通る。
    .name = 3へ渡る線
    .step = { one-of-two }、その線が{ $b }の3に入るので、{ $result }
slitherlink-out-into-one = 隣り合う2辺のちょうど一方に線が通るなら、その線が角で接する1を使い切る。
    .name = 1へ渡る線
    .step = { one-of-two }、その線が{ $b }の1に入るので、{ $result }
slitherlink-out-into-two = 隣り合う2辺のちょうど一方に線が通るなら、その角で接する2は、そこで1辺、反対側で1辺を使う。
    .name = 2へ渡る線
    .step = { one-of-two }、その線が{ $b }の2の1辺になるので、{ $result }
slitherlink-two-beside-three = 斜めに接する2と3は、2の遠い側の1辺が×なら、接する点で1辺ずつ使う。どちらも遠い側に残る辺に線が通る。
    .name = 斜めの2と3
    .step = { $a }の2と{ $b }の3は接する点で1辺ずつしか使えないので、{ $result }
slitherlink-one-three-edge = 外周や×に沿って3と1が並ぶと、3のその側の辺に線が通る。その線は1の辺へ進み、1を使い切る。
    .name = 辺の3と1
    .step = { $a }の3を回る線が{ $b }の1を2辺通らないように、{ $result }
slitherlink-ones-on-edge = 1と1の間の線は、外周や×に突き当たると、どちらかの1の辺へ曲がるしかない。
    .name = 辺の1と1
    .step = { $a }と{ $b }の1の間の線はどちらかの1の辺へ曲がってしまうので、{ $result }
slitherlink-two-three-side = 3の隣の2の遠い辺が×なら、3の遠い辺に線が通り、間の辺の延長には通らない。
    .name = 隣り合う2と3
    .step = 遠い辺が×の{ $b }の2が、{ $a }の3のせいで足りなくならないように、{ $result }
