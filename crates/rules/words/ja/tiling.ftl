tile = { $noun ->
    [rectangle] 四角
   *[piece] ピース
}
in-one-tile = { $cell }はちょうどひとつの{ tile }に入る
clue-takes = { $owner }のヒントは{ $value }を取る
    .not = { $owner }のヒントは{ $value }を取れない

common-cells = あるヒントのどの置き方にも含まれるマスは、ほかのヒントには使えない。
    .name = 共通のマス
all-tiles-cover = { $owner }のヒントに残る{ tile }はどれも{ $cell }を含む
only-clue-reaches = { $cell }に届くのは{ $owner }のヒントだけになる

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
rectangle-count = 四角{ $count }通り
