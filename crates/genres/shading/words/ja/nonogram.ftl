nonogram-notes = 数字のない行や列に黒マスはない。0は黒マスがないことを表す。`generate --picture`は、理詰めで解ける絵はそのまま使い、解けなければ数マスを変える。
    .task = 数字がないか0の行や列に黒マスはない。
nonogram-hidden-number = { $line }に`?`があります。ののぐらむにはすべての数字が必要です
nonogram-blank-picture = このサイズでは、絵に黒いマスがありません

nonogram-runs = いくつかのマスを黒くぬる。行や列の数字は、そこで連続する黒マスの長さを順に表す。黒マスの連続どうしの間には、白マスがひとつ以上入る。
    .name = 数字
nonogram-mismatch = { $line }の黒マスが{ $is_lost ->
    [yes] 数字と合わない
   *[no] まだ数字と合っていない
}
nonogram-line = { $line }は数字のとおりになる
    .broken = { $line }に数字が収まらない
nonogram-because = { $reason }
    .on = { $reason }ので、{ $result }
    .off = { $reason }ので、{ $result }

## Techniques

nonogram-overlap = それぞれの数字を両端まで寄せてみる。どちらでもぬられるマスは黒マスになり、どの数字も届かないマスは白マスになる。
    .name = 寄せて重ねる
nonogram-complete = { $line }には{ $count ->
    [0] 数字がない
   *[other] もうすべての黒マスがある
}
nonogram-full = { $count ->
    [1] ひとつの数字で{ $line }が埋まる
   *[other] 数字を1マスずつ空けて並べると{ $line }がちょうど埋まる
}
nonogram-in-line = { $line }で{ $places }
nonogram-lies-within = { $length }は{ $reach }{ $is_fixed ->
    [yes] にしか入らない
   *[no] の中に入る
}
nonogram-finished = { $line }の{ $length }は{ $run }で完成している
nonogram-out-of-reach = { $line }のどの数字もそこまで届かない

nonogram-narrow-gap = 届く数字がどれも長すぎるすき間は、白マスになる。
    .name = せますぎるすき間
nonogram-no-fit = { $line }でそこに届く数字は、どれも{ $count }マスのすき間に入らない
nonogram-too-long = ぬると黒マスがつながって、そこに入るどの数字よりも長くなるマスは、白マスになる。
    .name = 長くなりすぎる連続
nonogram-would-join = ぬると{ $length }マスつながり、{ $line }でそこに入るどの数字よりも長くなる
nonogram-which-run = 黒マスがどの数字の一部になりうるかを調べる。最も短い数字のぶんは必ず伸び、どの数字でも終わる所で止まる。
    .name = 黒マスの持ち主
nonogram-owned = { $line }で{ $stretch }は{ $lengths }の一部になる
nonogram-whole-line = その列に残る数字の入り方をすべて調べ、共通するマスを決める。
    .name = 1列の総当たり
nonogram-every-layout = { $line }の数字で黒マスをどう覆っても同じになる
nonogram-crossing-lines = マスを決める前に、その列で決まるマスが交差する列に合うかを読む。盤面の端でよく効く。
    .name = 交差する列の先読み
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
