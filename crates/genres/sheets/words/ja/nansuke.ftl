nansuke-notes = {"["}grid] には `.`、`#`、最初から入っている数字を書く。[numbers] には、すでに盤面に入っている数も並べる。どの白マスも2マス以上の並びに入る。解釈: 先頭の0はそのまま使い、2回並んでいる数は2回入れる。
    .task = {"["}grid]の `.` は白マス、`#` は黒マス、数字は最初から入っている数字である。白マスの並びは2マス以上のものを数える。[numbers]には、すでに盤面に入っている数も並んでいる。

nansuke-filled = どの白マスにも数字がひとつ入る。
    .name = 残りの数字

nansuke-pair-off = 白マスの並びをヨコとタテに読むと、リストの数がちょうど1回ずつ現れる。
    .name = 数のあてはめ
nansuke-slot = { $cell }から{ sheet-way }の枠
nansuke-wrong-count = { $numbers }に対して、盤面の枠は{ $count }個ある
nansuke-too-often = { $slot }の{ $number }{ $allowed ->
    [0] はリストにない
   *[other] がリストより多く使われている
}
nansuke-mismatch = 枠と数で、個数か長さが合わない
nansuke-goes = { $number }は{ $first }から{ sheet-way }に入る
    .not = { $number }は{ $first }から{ sheet-way }には入らない
nansuke-needs-a-number = { $slot }にはリストの数が入る
    .on = そこに合う数はほかに残っていないので、{ $result }
    .broken = { $slot }に合う数がなくなる
nansuke-goes-in = { $number }は{ $count }個の枠に入る
    .on = 合う枠がほかに残っていないので、{ $result }
    .off = もう使われているので、{ $result }
    .broken = { $number }をちょうど{ $count }個の枠に入れられない

nansuke-crossing = マスに入るのは、その枠に残る候補がその位置に持つ数字だけになる。
    .name = 交差する数字
nansuke-takes-its-digit = { $cell }の数字は{ $slot }に残る候補から決まる
    .off = { $slot }に残る候補にはその位置にその数字を持つものがないので、{ $result }

## Reading and generating

nansuke-a-cell = `.`、`#` か数字
nansuke-lone-cell = この白マスは隣に白マスがなく、どの枠にも入りません
