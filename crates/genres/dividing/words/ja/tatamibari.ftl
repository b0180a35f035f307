tatamibari-notes = 1マスだけの四角は正方形とみなす。`?` は、形が自由な四角を表す。
    .task = `+` は正方形、`-` は横長、`|` は縦長、`?` は形が自由な四角を表す。1マスだけの四角は正方形とみなす。

tatamibari-proportion = +の四角は正方形、-の四角は横長、|の四角は縦長になる。
    .name = 記号の形
tatamibari-wrong-shape = { $cell }のヒントの四角がヨコ{ $width }、タテ{ $height }になっている
tatamibari-high = 縦長の四角{ $count }通り
tatamibari-wide = 横長の四角{ $count }通り
tatamibari-square = 正方形{ $count }通り

tatamibari-four-corners = 4つの四角の角が1点に集まってはいけない。
    .name = 十字禁
tatamibari-four-meet = { $corner }に4つの四角が集まっている
tatamibari-four-may-not-meet = { $corner }に4つの四角は集まれない
    .off = { $corner }で境界線が十字にならないように、{ $result }
    .broken = { $corner }で境界線が十字になる

tatamibari-sign-or-gap = 記号か空白
tatamibari-signs = 記号
