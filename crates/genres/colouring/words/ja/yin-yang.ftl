yin-yang-notes = `*` は黒丸、`o` は白丸を表す。完成した答えに空きマスは残らない。
    .task = `*` は黒丸、`o` は白丸を表す。
yin-yang-the-circles = 丸

yin-yang-is-black = { $subject }は黒丸になる
    .not = { $subject }は白丸になる

yin-yang-filled = すべての空きマスに白丸か黒丸を入れる。
    .name = 丸の必要性
yin-yang-black = 黒丸はタテヨコにひとつながりになる。
    .name = 黒丸のひとつながり
yin-yang-white = 白丸はタテヨコにひとつながりになる。
    .name = 白丸のひとつながり
yin-yang-no-black-block = 黒丸は2x2のカタマリにならない。
    .name = 黒丸の2x2禁
yin-yang-no-white-block = 白丸は2x2のカタマリにならない。
    .name = 白丸の2x2禁

yin-yang-chequer = 2x2は市松模様にならない。2つの黒丸をつなぐ道が、2つの白丸を分断するからである。
    .name = 市松禁
yin-yang-not-chequered = { $cell }からの2x2は市松模様にならない
    .on = { yin-yang-not-chequered-so }
    .off = { yin-yang-not-chequered-so }
    .broken = { $cell }からの2x2が市松模様になる
yin-yang-not-chequered-so = { $cell }からの2x2が市松模様になるとどちらかの色が分断されるので、{ $result }

yin-yang-rim = 外周では、どちらの色もひと続きになる。色が4回変わると、一方の色をつなぐ道が他方を分断する。
    .name = 外周の定理
yin-yang-two-arcs = 外周ではどちらの色もひと続きになる
yin-yang-one-arc = 外周は{ $a }から{ $b }まで同じ色になる
    .on = { yin-yang-one-arc-so }
    .off = { yin-yang-one-arc-so }
    .broken = 外周で色が4回変わる
yin-yang-one-arc-so = 外周では{ $a }から{ $b }までがひと続きになるので、{ $result }
yin-yang-four-arcs = 外周で色が4回変わることはない
    .broken = 外周の{ $places }で色が交互になる

yin-yang-three-corners = 2x3の3つの角が同じ色なら、残りの角の隣の中央のマスは、その角と同じ色になる。そうでないと、同じ色の2x2か市松模様ができる。
    .name = 2x3の3つの角
    .step = 2x3の3つの角が{ $a }と同じ色なので、2x2も市松模様も作らないように、{ $b }に合わせて{ $result }

yin-yang-forced-arc = 外周に丸を置くと同じ色の弧までがすべて決まり、2x2ができることがある。
    .name = 外周の先読み
    .step = { $supposed }とすると、外周の定理から{ $follows }。すると{ $broken }ので、{ $result }
