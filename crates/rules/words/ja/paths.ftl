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

line-passes-once = { $cell }に入った線はそこから出る
line-passes = { $state ->
        [passed] { $cell }はすでに線が通り抜けている
        [entered] { $cell }にはすでに線が入っている
        [left] { $cell }からはすでに線が出ている
       *[other] { line-passes-once }
    }
    .on = { $is_narrow ->
        [yes] {""}
       *[no] { $others }は向きが合わず、
    }{ $state ->
        [passed] 線は{ $cell }を通り抜ける
        [left] { $cell }にはほかに入り口がない
       *[other] { $cell }にはほかに進む先がない
    }ので、{ $result }
    .off = { $state ->
        [passed] { $cell }はすでに線が通り抜けている
        [entered] { $cell }に2本目の線は入れない
        [left] { $cell }から2本目の線は出られない
        [dead-end] { $cell }で行き止まりになる
       *[other] { $cell }に入って出ることができない
    }ので、{ $result }
    .mixed = { $cell }には線が1本入って1本出るので、{ $result }
    .broken = { $state ->
        [branched] { $cell }で線が枝分かれする
        [entered-twice] { $cell }で線が正面衝突する
        [left-twice] { $cell }から線が2本出る
       *[other] { $cell }に入って出ることができない
    }
