line = 線は枝分かれも交差もせず、途切れない。
    .name = 線の延長
line-branches = { $point }で線が枝分かれしている
line-stops = { $point }で線が途切れている
loop-runs-on = { $point }で線は枝分かれも行き止まりもできない
    .on = { $point }の線にはほかに進む先がないので、{ $result }
    .off = { $lines ->
        [0] { $point }で行き止まりになるので、{ $result }
       *[other] { $point }はすでに線が通り抜けているので、{ $result }
    }
    .broken = { $point }で線が{ $lines ->
        [3] 枝分かれする
        [4] 枝分かれする
       *[other] 行き止まりになる
    }

one-loop = 全体でひとつの輪になる。
    .name = 小ループ禁
no-loop = 輪がない
loop-leaves-lines = { $point }を通る輪が閉じているのに、ほかにも線がある
must-be-a-loop = 輪がひとつ必要になる
    .on = 輪を作れる場所がほかにないので、{ $result }
    .broken = 輪を作れる場所がなくなる
all-one-loop = すべての線はひとつの輪になる
    .off = { $remark ->
        [loop-complete] 輪が完成したので、残りに線は通らない
       *[other] ほかの線を残したまま輪が閉じないように、{ $result }
    }
    .broken = ほかの線を残したまま輪が閉じる

every-cell = 輪はすべてのマスを通る。
    .name = 全マス通過
every-point = 輪はすべての格子点を通る。
    .name = 全点通過
no-line-passes = { $point }を線が通っていない
loop-must-visit = 輪は{ $point }を通る
    .on = { $point }には出入り口が2つしか残っていないので、{ $result }
    .broken = { $point }を線が通れなくなる
loop-is-even = 輪が通る{ $centres ->
    [yes] マス
   *[no] 点
}の数は偶数になる

inside-outside = 線をまたぐたびに輪の内側と外側が入れ替わるので、盤の外から線を奇数本またぐ場所は内側になる。内側と外側の間には線が通り、同じ側どうしの間には通らない。
    .name = 内外判定
crossing-changes-side = 線をまたぐたびに輪の内外が入れ替わる
    .broken = 輪の内側でも外側でもある場所ができる
each-side-connected = 輪の内側も外側も、それぞれひとつながりになる
sides-known = { $first }、{ $second }になる
    .on = { $first }、{ $second }になるので、{ $result }
    .off = { $first }、{ $second }になるので、{ $result }
    .broken = { $first }、{ $second }になるのに、{ $edge }に線が{ $is_drawn ->
        [yes] 通る
       *[no] 通らない
    }
face-beside = その辺の{ side }側
frame-is-outside = { $centres ->
    [yes] { $face }は外周に接していて外側
   *[no] 盤の外は外側
}
face-has-side = { $face }は盤の{ side }から{ $way ->
    [straight] {""}
    [named] { $turns }を経て
   *[winding] 回り込んで
}{ $count ->
    [0] 線をまたがずに行ける
    [1] 線を1本またぐ
   *[other] 線を{ $count }本（{ $is_inside ->
        [yes] 奇数
       *[no] 偶数
    }）またぐ
}{ $is_inside ->
    [yes] 内側
   *[no] 外側
}
closing-early = 線や×を書く前に、そこから決まる線をたどってみる。ほかの線を残したまま輪が閉じてはいけない。
    .name = 小ループの先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
dead-end = 線や×を書く前に、そこから決まる線をたどってみる。行き止まりや枝分かれができてはいけない。
    .name = 行き止まりと枝分かれの先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
