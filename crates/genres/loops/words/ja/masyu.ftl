masyu-notes = テキストでは`o`が白丸、`*`が黒丸を表す。黒丸から出る線はどちらも2マス以上直進し、2マス目では曲がってよい。線のない盤面は解ではない。
    .task = `o` は白丸、`*` は黒丸を表す。黒丸から出る線はどちらも2マス以上直進し、2マス目では曲がってよい。

masyu-loop = マスの中心を縦横につないで、全体でひとつの輪を作る。
    .name = 小ループ禁
masyu-white = 線は白丸を直進し、その両隣のマスの少なくとも一方で曲がる。
    .name = 白丸
masyu-black = 線は黒丸で曲がり、その両隣のマスでは直進する。
    .name = 黒丸
masyu-unknown = 輪はすべての`?`を通る。
    .name = はてなの丸
masyu-every-cell = 変種`full`では、輪はすべてのマスを通る。
    .name = 全マス通過
    .task = 輪はすべてのマスを通る。
masyu-pearls = 丸
masyu-turns-at-white = { $cell }の白丸で線が曲がっている
masyu-no-turn-by-white = { $cell }の白丸のどちらの隣でも線が曲がっていない
masyu-white-at = 線は{ $cell }の白丸を直進する
    .on = { $is_entered ->
        [yes] 線は{ $cell }の白丸を直進するので、{ $result }
       *[no] { $cell }の白丸を直進できる向きはひとつだけなので、{ $result }
    }
    .off = { $is_entered ->
        [yes] 線は{ $cell }の白丸を直進するので、{ $result }
       *[no] { $cell }の白丸を直進できる向きはひとつだけなので、{ $result }
    }
    .broken = { $cell }の白丸を直進できなくなる
masyu-white-turns = 線は{ $cell }の白丸の隣で曲がる
    .off = { $is_crossed ->
        [yes] { $cell }の白丸は片側で直進していて反対側で曲がるので、{ $result }
       *[no] その向きでは{ $cell }の白丸のどちらの隣でも曲がれないので、{ $result }
    }
    .broken = { $cell }の白丸のどちらの隣でも曲がれない
masyu-straight-at-black = { $cell }の黒丸を線が直進している
masyu-short-arm = { $cell }の黒丸の隣の{ $next }で線が直進していない
masyu-black-at = 線は{ $cell }の黒丸で曲がり、両側に2マス直進する
    .on = 線は{ $cell }の黒丸で曲がり、両側に2マス直進するので、{ $result }
    .off = 線は{ $cell }の黒丸で曲がり、両側に2マス直進するので、{ $result }
    .broken = { $cell }の黒丸で曲がって両側に2マス直進することができない
masyu-arm-blocked = { $cell }の黒丸から{ side }へは2マス直進できない
    .on = { $cell }の黒丸から{ side }へは2マス直進できないので、{ $result }
    .off = { $cell }の黒丸から{ side }へは2マス直進できないので、{ $result }
    .broken = { $cell }の黒丸から{ side }へもその反対へも2マス直進できない
masyu-odd-board = 奇数個のマスをすべて通る輪はない。縦か横を偶数にする

## Patterns

masyu-black-pair = 線は黒丸を直進できないので、隣り合う黒丸の線は互いに反対側へ伸びる。
    .name = 隣り合う黒丸
    .step = 線は黒丸を直進できないので、{ $a }と{ $b }の黒丸の線は互いに反対側へ伸びる
masyu-three-whites = 3つ並んだ白丸を1本で貫くと真ん中の隣で曲がれないので、線はそれぞれを横切る。
    .name = 白丸の3連
    .step = { $a }から{ $b }までの白丸を1本で貫くと真ん中の隣で曲がれないので、線はそれぞれを横切る
masyu-line-at-white-pair = 2つ並んだ白丸へまっすぐ向かう線は手前の白丸の隣で曲がれないので、線はそれぞれを横切る。
    .name = 白丸の2連に向かう線
    .step = 向かってくる線で貫くと{ $a }の隣で曲がれないので、線は{ $a }と{ $b }の白丸をそれぞれ横切る
masyu-black-facing-whites = 黒丸の線が2つ並んだ白丸を貫くと手前の白丸の隣で曲がれないので、線は反対側へ伸びる。
    .name = 黒丸と白丸の2連
    .step = { $b }と{ $c }を貫くと{ $b }の隣で曲がれないので、{ $a }の黒丸の線は反対側へ伸びる
masyu-black-between-whites = 黒丸の線が両斜めの白丸の間を通ると、白丸の線がそれに並び、黒丸のもう1本を両側でふさぐ。
    .name = 黒丸と両斜めの白丸
    .step = { $b }と{ $c }の間を通ると白丸の線がもう1本をふさぐので、{ $a }の黒丸の線は反対側へ伸びる
masyu-black-facing-line = 黒丸の線が白丸を抜けてその先の直線につながると、白丸のどちらの隣でも曲がれないので、線は反対側へ伸びる。
    .name = 黒丸と白丸の先の線
    .step = { $b }の白丸のどちらの隣でも曲がれなくなるので、{ $a }の黒丸の線は反対側へ伸びる
masyu-white-cannot-turn = 白丸の両隣のどちらでも曲がれないなら、線はもう一方の向きに白丸を通る。
    .name = 隣で曲がれない白丸
    .step = もう一方の向きでは{ $a }の白丸のどちらの隣でも曲がれないので、{ $result }
masyu-blocked-pearl = 線や×を書く前に、近くの丸の向きがどう決まるかを見る。どの丸にも通り方が残らなければならない。
    .name = 通れない丸の先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
