line-is-ring = { $cell }を通る線が輪になっている

is-drawn = { $subject }に線が通る
    .not = { $subject }に線は通らない

is-travelled-up = { $subject }を上向きに進む
    .not = { $subject }を上向きには進まない
is-travelled-down = { $subject }を下向きに進む
    .not = { $subject }を下向きには進まない
is-travelled-left = { $subject }を左向きに進む
    .not = { $subject }を左向きには進まない
is-travelled-right = { $subject }を右向きに進む
    .not = { $subject }を右向きには進まない
line-runs = 線は{ $runs }の向きに進む
run-from = { $from }から{ $rest }
more-runs = ほか{ $count }か所
edges-crossed-out = ほかの{ $count }か所に線は通らない
