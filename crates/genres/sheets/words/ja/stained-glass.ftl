stained-glass-notes = ピースは全体を塗るか、まったく塗らない。どの丸にも接しないピースはどちらでもよい。[pieces] には `name: x,y x,y x,y` のように各行に多角形を書き、同じ名前の行はひとつのピースになる。代わりに [grid] にラベルつきのマスを書いてもよい。[circles] には `black:`、`white:`、`gray:` と点を並べる。座標は整数部12桁、小数部24桁までで、厳密に比べる。解釈: 丸の中心がピースの頂点、辺、内部にあれば接するとする。ひとつのピースは1回だけ数え、外側はピースに数えない。多角形の行の解答キーは、その行の中央線上にある塗られたピースの数。
    .task = ピースは全体を塗る。[pieces]の各行はピースの名前と多角形の頂点x,yで、同じ名前の行はひとつのピースになる。代わりに[grid]があれば、同じ記号のマスがひとつのピースで、左上の角が0,0である。[circles]は色ごとの丸の中心x,yである。丸の中心がピースの頂点、辺、内部にあれば接するとする。外側はピースに数えない。

stained-glass-black = 黒丸に接するピースは、半分より多くを塗る。
    .name = 黒丸
stained-glass-white = 白丸に接するピースは、半分より少なく塗る。
    .name = 白丸
stained-glass-gray = 灰色の丸に接するピースは、ちょうど半分を塗る。
    .name = 灰色の丸

stained-glass-piece = ピース{ $name }
stained-glass-point = 点{ $at }
stained-glass-unknown-spot = 不明な場所
stained-glass-circle = { $at }の{ $colour ->
    [black] 黒丸
    [white] 白丸
   *[gray] 灰色の丸
}
stained-glass-wrong-share = { stained-glass-circle }で塗られたピースが{ $found ->
    [black] 半分より多い
    [white] 半分より少ない
   *[gray] ちょうど半分になっている
}
stained-glass-share = { stained-glass-circle }では{ $count }ピースのうち{ $colour ->
    [black] { $least }以上
    [white] { $most }以下
   *[gray] ちょうど半分
}を塗る
    .on = { stained-glass-circle }には塗るのに必要な数しかピースが残っていないので、{ $result }
    .off = { stained-glass-circle }ではこれ以上塗れないので、{ $result }
    .broken = { stained-glass-circle }で塗るピースの数が合わなくなる

## Reading and generating

stained-glass-a-point = `1.5,2` のような点（整数部{ $whole_digits }桁、小数部{ $decimals }桁まで）
stained-glass-a-polygon = 名前、`:`、多角形の頂点
stained-glass-three-corners = 名前、`:`、3つ以上の頂点
stained-glass-no-polygon = {"["}pieces] に多角形が必要です
stained-glass-two-layouts = {"["}pieces] と [grid] はどちらか一方だけにしてください
stained-glass-circles = `black:`、`white:`、`gray:` のどれかと点
stained-glass-a-colour = `black`、`white`、`gray` のどれか
stained-glass-too-much-overlap = 重なる丸とピースが多すぎて、対応を調べられません
stained-glass-a-touching-circle = ピースに接する丸
stained-glass-no-such-piece = { $name }という名前のピースはありません
stained-glass-partly-shaded = { $piece }が一部しか塗られていません
