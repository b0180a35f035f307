kakuro-notes = `[grid]`には上端のヒントの行と左端のヒントの列も含めるが、サイズには数えない。`#`は合計のない黒マス。合計0はヒントなしとして扱い、白マスが続かない合計は無視する。
    .task = `\` のあるマスは黒マスである。`12\7` の12は下に続く白マスの合計、7は右に続く白マスの合計で、どちらもないことがある。盤面の中の `.` は白マスである。

kakuro-a-sum = 合計
kakuro-filled = すべての白マスに1から9の数字を入れる。
    .name = タテヨコの交差
kakuro-direction = { $dir ->
    [right] ヨコ
   *[down] タテ
}
kakuro-run = { $cell }からの{ kakuro-direction }の列
kakuro-clue = { kakuro-direction }の{ $sum }

kakuro-distinct = タテでもヨコでも、ひと続きの白マスに同じ数字は入らない。
    .name = 重複禁止のルール
kakuro-no-repeat = { $run }に同じ数字は入らない
    .broken = { $run }で数字が重複する

kakuro-sum = ひと続きの白マスの合計は、すぐ左かすぐ上のヒントの数になる。
    .name = 合計の残り
kakuro-wrong-sum = { $run }の合計は{ $total }だが、{ $sum }でなければならない
kakuro-adds-up = { $run }の合計は{ $sum }になる

## What a run allows

kakuro-remaining = { $run }の残り{ $left }
kakuro-range = { $low }〜{ $high }
kakuro-only-ways = { $rest }の分解は{ $ways }しかない
kakuro-takes-only = { $rest }には{ $digits }しか使えない
kakuro-so-far = { $total ->
    [0] { $run }は1マスしかない
   *[other] { $run }は残り1マスで、ここまでの合計が{ $total }になる
}
kakuro-in-every-way = { $rest }には必ず{ $digit }を使う
kakuro-already-has = { $run }にはもう{ $all }がある
kakuro-cannot-hold = { $rest }に{ $all }は使えない
kakuro-barred = { $cells }を通る{ $is_down ->
    [yes] タテ
   *[no] ヨコ
}の列に{ $digit }は入らない
kakuro-lost-earlier = { $cells }の{ $digit }はすでに候補から消えている
kakuro-limit = { $cell }は{ $digits }に限られる
kakuro-sum-limits = { $run }から{ $said }
kakuro-sums-limit = タテヨコの合計から{ $said }
kakuro-steps-limit = 合計とこれまでの手順から{ $said }
kakuro-takes-none = { $cell }に合う数字がない

## Plain steps

kakuro-cannot-make = { $cell }からの{ $run }は合計が合わなければならない
    .broken = { $count ->
        [0] { $cell }からの{ $run }の合計が合わない
       *[other] { $cell }からの{ $run }の残り{ $left }を、未使用の数字{ $count }個で作れない
    }
kakuro-last-cell = { $so_far }
    .on = { $so_far }ので、{ $result }
    .broken = { $run }には{ $cell }に{ $digit }が必要なのに、{ $objection }
kakuro-last-two = { $limits }
    .on = { $limits }ので、{ $run }の作り方はひとつに決まり、{ $result }
    .broken = { $limits }ので、{ $run }を作れない
kakuro-needed-digit = { $reasons }
    .on = { $reasons }ので、{ $result }
    .broken = { $reasons }ので、{ $digit }の行き場がなくなる

## Techniques

kakuro-partner = 残り2マスで合計を作るとき、相手のマスに差の数字が入らない候補は消える。
    .name = 2マスの組み合わせ
kakuro-partner-found = { $limits }
    .off = { $limits }ので、{ $rest }を作るには、{ $result }
    .broken = { $limits }ので、{ $subject }で{ $rest }を作れない
kakuro-pair = 同じ列の2マスの候補が同じ2つだけなら、その数字はそこで使い切られる。
    .name = 予約
kakuro-pair-found = { $cells }には{ $digits }しか入らない
    .off = { $cells }には{ $digits }しか入らず、{ $run }ではそこで使い切られるので、{ $result }
kakuro-extremes = 列のほかのマスの合計の最大からそのマスの下限が、最小から上限が決まる。
    .name = 最大と最小
kakuro-extremes-found = { $limits }
    .off = { $limits }ので、{ $rest }のうちほかのマスの合計は{ $bound }{ $is_most ->
        [yes] 以下
       *[no] 以上
    }になり、{ $result }
kakuro-misfit = ある数字を使うどの分解もほかのマスの候補に合わなければ、その数字は入らない。
    .name = 分解の絞り込み
kakuro-misfit-found = { $limits }
    .off = { $limits }ので、{ $rest }の分解を考えると、{ $result }
