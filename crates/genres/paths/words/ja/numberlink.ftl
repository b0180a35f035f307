numberlink-notes = 使わないマスがあってもよく、線が自分自身と並んでもよいので、空きマスを通る遠回りは別解になる。変種`full`（puzz.linkのアルコネ）ではすべてのマスを使う。`?`は`?`とだけつながり、4個以上ある数字はどう組にしてもよい。
    .task = 線は自分自身と並んでもよい。ルールになければ、使わないマスがあってもよい。`?` は `?` とだけつながる。

numberlink-full = 線はすべてのマスを通る。
numberlink-link = マスの中心を縦横につないで、どの数字も1本の線の端になるようにする。ほかに線は引かない。
    .name = 数字から出る線
numberlink-line = 線は枝分かれも交差もせず、同じマスを通らず、数字のないマスで途切れない。
    .name = 線の延長
numberlink-pair = 線の両端は同じ数字になる。
    .name = 同じ数字どうし
numberlink-every-cell = 変種`full`では、線はすべてのマスを通る。
    .name = 全マス通過
    .task = 線はすべてのマスを通る。
numberlink-no-numbers = つなぐ数字がない
numberlink-unequal-ends = { $a }の{ $first }と{ $b }の{ $second }がつながっている

numberlink-is-used = { $subject }は線が通るマスになる
    .not = { $subject }は空きマスになる
numberlink-needs-partners = 数字があり、どの数字にも相手が必要になる
numberlink-path-ends = { $cell }の{ $clue }からは線がちょうど1本出る
    .on = { $cell }の{ $clue }にはほかに出口がないので、{ $result }
    .off = { $cell }の{ $clue }からはもう線が出ているので、{ $result }
    .broken = { $cell }の{ $clue }から出る線をちょうど1本にできない
numberlink-no-ring = 線は輪にならない
    .off = 線が輪にならないように、{ $result }
    .broken = 線が輪になる
numberlink-runs-on = { $point }で線は枝分かれも行き止まりもできない
    .on = { $lines ->
        [0] 線が通る{ $point }には出入り口が2つしか残っていないので、{ $result }
       *[other] { $point }の線にはほかに進む先がないので、{ $result }
    }
    .off = { $lines ->
        [0] { $point }で行き止まりになるので、{ $result }
       *[other] { $point }はすでに線が通り抜けているので、{ $result }
    }
    .broken = { $point }で線が{ $lines ->
        [3] 枝分かれする
        [4] 枝分かれする
       *[other] 行き止まりになる
    }
numberlink-must-pass = 線は{ $cell }を通る
    .on = { $cell }には出入り口が2つしか残っていないので、{ $result }
    .broken = { $cell }を線が通れなくなる
numberlink-keeps-apart = 違う数字どうしはつながらない
    .off = 違う数字がつながらないように、{ $result }
    .broken = 違う数字がつながる
numberlink-needs-way = { $a }と{ $b }の{ $clue }をつなぐ道が必要になる
    .on = { $a }と{ $b }の{ $clue }をつなぐ道はほかにないので、{ $result }
    .off = { $clue }どうしをつなぐ唯一の道をふさがないように、{ $result }
    .broken = { $clue }どうしがつながらなくなる

## Techniques

numberlink-alternating-ends = 外周と引いた線でできた壁をたどる。2組の数字の端がその壁に交互に並ぶと、線が交差してしまう。
    .name = 交互に並ぶ端
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
numberlink-cannot-cross = 線は交差しない
numberlink-would-cross = { $a }と{ $b }の端は壁に沿って交互には並べない
    .broken = { $a }と{ $b }の端が同じ壁に交互に並び、線が交差する
numberlink-in-the-way = 線を引く前に、ほかの組の最後の道をふさがないかを確かめる。
    .name = 通り道の確保
    .step = { $supposed }とすると{ $broken }ので、{ $result }
numberlink-shut-in = 線や×を書く前に、そこから決まる線をたどる。どの数字にも、相手にだけつながる道が残らなければならない。
    .name = 閉じ込めの先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }

## Techniques that assume one solution

numberlink-no-shortcut = 解がひとつなら、線は自分自身と並ばない。並べば近道ができるからである。
    .name = 短絡禁止（唯一解を仮定）
numberlink-no-u-turn = 唯一解なら線はUターンしない
    .off = 唯一解を仮定すると、近道のできるUターンはないので、{ $result }
    .broken = 線がUターンし、近道する別解ができる
numberlink-never-touches = 唯一解なら線は自分自身と並ばない
numberlink-would-touch = 唯一解なら{ $clue }の線は自分自身と並ばない
    .on = 唯一解を仮定すると、隣り合った{ $clue }の両端は遠回りしないので、{ $result }
    .off = 唯一解を仮定すると、{ $clue }の線は自分自身と並ばないので、{ $result }
    .broken = { $clue }の線が自分自身と並び、近道する別解ができる
numberlink-nested-turns = 解がひとつなら、曲がり角の内側は空きマスではない。空いていれば角を折り返せるからである。内側のマスも同じ向きに曲がり、それが斜めに数字まで続く。
    .name = 角の定理（唯一解を仮定）
numberlink-turn-lacks-number = 唯一解なら{ $cell }の曲がり角の斜めの先には数字が必要になる
    .off = 唯一解を仮定すると、斜めの先に数字のない向きに{ $cell }では曲がれないので、{ $result }
    .broken = { $cell }の曲がり角の斜めの先に数字がなく、唯一解にならない
numberlink-few-turns = 唯一解なら{ $cell }では数字のある斜めの向きにしか曲がれない
    .on = 唯一解を仮定すると、{ $cell }のほかの通り方は斜めの先に数字のない曲がり角になるので、{ $result }
    .off = 唯一解を仮定すると、{ $cell }のどの通り方も斜めの先に数字のない曲がり角になるので、{ $result }
    .broken = { $cell }で斜めの先に数字のない向きに曲がり、唯一解にならない
numberlink-turn-repeats = 唯一解なら{ $cell }の曲がり角は{ $number }まで続く
    .on = 唯一解を仮定すると、{ $cell }の曲がり角は折り返せないので、斜めに{ $number }の数字まで同じ曲がり角が続く
    .off = 唯一解を仮定すると、{ $cell }で曲がっても斜めに{ $number }まで続けられないので、{ $result }
    .broken = { $cell }の曲がり角を斜めに{ $number }まで続けられず、唯一解にならない
numberlink-no-detour = 解がひとつなら、線は空きマスへ寄り道できない。線の隣の空きマスは、数字に接しているか、周りの4マスがすべて外へ曲がっている。
    .name = 寄り道禁止（唯一解を仮定）
numberlink-plain-is-used = 唯一解なら数字から離れたマスは余らない
    .on = 唯一解を仮定すると、数字から離れたマスが余れば寄り道ができるので、{ $result }
    .off = 唯一解を仮定すると、空きマスへ寄り道できないように、{ $result }
    .broken = 空きマスへ寄り道する別解ができる
numberlink-would-bend = 唯一解なら線は空いた{ $cell }へ寄り道できない
    .on = 唯一解を仮定すると、{ $cell }へ寄り道できないように、{ $result }
    .off = 唯一解を仮定すると、{ $cell }へ寄り道できないように、{ $result }
    .broken = 空いた{ $cell }へ寄り道する別解ができる

numberlink-letters = 文字
numberlink-file-option = `passallcell`または`dontpassallcell`
