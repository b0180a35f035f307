line = 線は枝分かれも交差もせず、途切れない。
    .name = 線の延長
line-branches = { $point }で線が枝分かれしている
line-stops = { $point }で線が途切れている
loop-runs-on = { $point }で線は枝分かれも行き止まりもできない
    .on = { $point }の線にはほかに進む先がないので、{ $result }
    .off = { $point }で枝分かれや行き止まりにならないように、{ $result }
    .broken = { $point }で線が枝分かれするか行き止まりになる

one-loop = 全体でひとつの輪になる。
    .name = 小ループ禁
no-loop = 輪がない
loop-leaves-lines = { $point }を通る輪が閉じているのに、ほかにも線がある
must-be-a-loop = 輪がひとつ必要になる
all-one-loop = すべての線はひとつの輪になる
    .off = { $remark ->
        [loop-complete] 輪が完成したので、残りに線は通らない
       *[other] 小さな輪ができてしまわないように、{ $result }
    }
    .broken = ほかの線を残したまま小さな輪ができる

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

inside-outside = 線をまたぐたびに、輪の内側と外側が入れ替わる。
    .name = 内外判定
crossing-changes-side = 線をまたぐたびに輪の内外が入れ替わる
each-side-connected = 輪の内側も外側も、それぞれひとつながりになる
