tile = { $noun ->
    [rectangle] 四角
   *[piece] ピース
}
in-one-tile = { $cell }はちょうどひとつの{ tile }に入る
    .on = { $cell }を覆える{ tile }はほかにないので、{ $result }
    .off = { $cell }はもうふさがっているので、{ $result }
    .broken = { $cell }をちょうどひとつの{ tile }に入れられない
clue-takes = { $owner }のヒントは{ $value }を取る
    .not = { $owner }のヒントは{ $value }を取れない

common-cells = あるヒントのどの置き方にも含まれるマスは、ほかのヒントには使えない。
    .name = 共通のマス
all-tiles-cover = { $owner }のヒントに残る{ tile }はどれも{ $cell }を含む
    .off = { $owner }のヒントに残る{ tile }はどれも{ $cell }を含むので、ほかのヒントはそのマスを使えない
    .broken = { $owner }のヒントが必ず使う{ $cell }がふさがる
only-clue-reaches = { $cell }に届くのは{ $owner }のヒントだけになる
    .off = { $cell }に届くのは{ $owner }のヒントだけなので、そのヒントがこのマスを取る
    .broken = どのヒントも{ $cell }に届かない

border-inside-region = { $edge }の境界線が領域の中にある

rectangles = 盤面全体を、線に沿って四角に切り分ける。
    .name = 全マスを埋めること
region-turns = { $corner }で領域が折れ曲がっている
border-stops = { $corner }で境界線が途切れている

one-clue-a-rectangle = どの四角にもヒントがちょうどひとつ入る。
    .name = 四角にヒントひとつ
region-has-two-clues = { $a }と{ $b }のヒントが同じ領域に入っている
region-has-no-clue = { $cell }の領域にヒントがない
clue-has-choices = { $cell }の{ $clue }には{ $choices }の候補がある
    .on = { $cell }の{ $clue }にはほかの置き方が残っていないので、{ $result }
    .broken = { $cell }の{ $clue }の置き方がなくなる
rectangle-count = 四角{ $count }通り

stranded-cell = どのヒントも届かないマスができてしまう置き方はできない。
    .name = 取り残されるマス
    .step = { $supposed }とすると{ $anchor }を覆えなくなるので、{ $result }

borders-of-rectangles = 境界線は四角の輪郭になる
    .on = 両側のマスをともに含む四角はもう置けないので、{ $result }
    .off = そこに置ける四角はどれもその辺をまたぐので、{ $result }
    .broken = { $anchor }のあたりで、境界線に合う四角が置けなくなる
