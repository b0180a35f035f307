bag-notes = バッグの輪郭は、ループで述べたルールの線にあたる。外枠に沿ってもよいが、盤面全体を囲んではいけない。`?` はバッグの中のマスであることだけを表す。
    .task = バッグは外枠に接してもよい。`?` はバッグの中のマスであることだけを表す。

bag-inside = 数字のないマスを黒く塗る。白マス（バッグ）はひとつながりになる。
    .name = バッグのひとつながり
bag-no-hole = 黒マスのカタマリは、どれも盤面の外周につながる。
    .name = 外周へのつながり
bag-hole = { $cell }の黒マスが外周につながっていない
bag-reach-rim = 黒マスは外周につながる
    .on = { $anchor }の黒マスが外周につながる唯一の道なので、{ $result }
    .off = 黒マスにすると外周につながれないので、{ $result }
    .broken = { $anchor }の黒マスが外周につながれない

bag-chequer = 2x2が市松模様になると、バッグが分かれるか、穴があく。
    .name = 市松禁
bag-not-chequered = { $cell }からの2x2は市松模様にならない
    .on = { bag-not-chequered-so }
    .off = { bag-not-chequered-so }
    .broken = { $cell }からの2x2が市松模様になる
bag-not-chequered-so = { $cell }からの2x2が市松模様になるとバッグが分かれるか穴があくので、{ $result }

bag-view-chequer = 数字から見えるマスと視線を止める黒マスで、市松模様を作ってはいけない。
    .name = 視線止めと市松禁
    .step = { $supposed }とすると、数字を満たすために{ $follows }。すると{ $broken }ので、{ $result }
bag-chequer-view = 市松模様を避けるために決まるマスが、数字に反することがある。
    .name = 市松禁の先読み
    .step = { $supposed }とすると、市松模様を避けるために{ $follows }。すると{ $broken }ので、{ $result }
bag-view-hole = 数字から見えるマスで、黒マスを閉じこめてはいけない。
    .name = 視線による穴
    .step = { bag-view-chequer.step }
bag-outlet = 黒マスが外周へ抜ける道は、数字と両立しなければならない。
    .name = 外周への道の先読み
    .step = { $supposed }とすると、黒マスは外周につながるので{ $follows }。すると{ $broken }ので、{ $result }
