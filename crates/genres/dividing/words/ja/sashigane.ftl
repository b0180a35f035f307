sashigane-notes = ヒントのないL字があってもよい。`?`は何も示さない。
    .task = `o` は丸、`o3` は数字3の丸、`^`、`v`、`<`、`>` は矢印を表す。ヒントのないL字があってもよい。`?` は何も示さない。
sashigane-layer = 丸と矢印
sashigane-a-code = 丸か矢印か空き
sashigane-border = { $subject }は境界線になる
    .not = { $subject }はつながる

sashigane-l-shapes = 盤面全体を、線に沿って幅1マスのL字に切り分ける。L字は1回だけ曲がり、腕の長さは自由である。
    .name = L字の形
sashigane-forks = { $cell }で領域が枝分かれしているか、幅が1マスを超えている
sashigane-never-bends = { $cell }の領域が曲がっていない
sashigane-bends-twice = ひとつの領域が{ $a }と{ $b }で曲がっている
sashigane-bends-once = どのL字もちょうど1回曲がる
sashigane-not-alone = { $cell }はどれかのL字に入る
    .off = { $cell }にはほかの出口がないので、{ $result }
    .broken = { $cell }が1マスだけ残る
sashigane-one-wide = L字は{ $cell }で枝分かれしない
    .on = { $cell }はもう2マスとつながっているので、{ $result }
    .broken = { $cell }でL字が枝分かれする
sashigane-two-bends = ひとつのL字は{ $a }と{ $b }の両方では曲がれない
    .on = つなぐとひとつのL字が{ $a }と{ $b }で曲がるので、{ $result }
    .broken = ひとつのL字が{ $a }と{ $b }で曲がる
sashigane-has-bent = { $bend }で曲がるL字は{ $cell }では曲がれない
    .on = そのL字はもう{ $bend }で曲がっているので、{ $result }
    .broken = ひとつのL字が{ $bend }と{ $cell }で曲がる
sashigane-must-bend = まっすぐな{ $stretch }はどこかで曲がる
    .off = まっすぐな{ $stretch }が角に届く道はほかにないので、{ $result }
    .broken = まっすぐな{ $stretch }がどこでも曲がれない

sashigane-circles = 丸はL字の角になる。
    .name = 丸
sashigane-not-a-bend = { $cell }の丸が角になっていない
sashigane-arm = { $is_level ->
    [yes] ヨコ
   *[no] タテ
}の腕
sashigane-one-arm = { $cell }の丸から{ sashigane-arm }が1本出る
    .on = { $cell }の丸にはもう{ sashigane-arm }があるので、{ $result }
    .off = { $cell }の丸の{ sashigane-arm }はほかに出せないので、{ $result }
    .broken = { $cell }の丸の{ sashigane-arm }がちょうど1本にならない

sashigane-sizes = 丸の中の数字は、そのL字のマスの数を表す。
    .name = 数字
sashigane-wrong-size = { $cell }の{ $number }の領域が{ cells }ある
sashigane-size-ways = { $count ->
    [1] { $cell }の{ $number }の置き方は1通りしかない
   *[other] { $cell }の{ $number }の置き方{ ways }のどれでも同じになる
}
sashigane-sized = { $cell }のL字は{ $number }マスになる
    .on = { sashigane-size-ways }ので、{ $result }
    .off = { sashigane-size-ways }ので、{ $result }
    .broken = { $cell }に{ $number }マスのL字が入らない

sashigane-arrows = 矢印はL字の端になり、角のほうを指す。
    .name = 矢印
sashigane-not-an-end = { $cell }の矢印が、腕に沿って向く端になっていない
sashigane-end = { $cell }の矢印はL字の端になる
    .on = { $cell }の矢印は端で、指す向きにだけつながるので、{ $result }
    .off = { $cell }の矢印は端で、指す向きにだけつながるので、{ $result }
    .broken = { $cell }の矢印が、腕に沿って向く端にならない

## Techniques

sashigane-only-ways = あるマスを覆えるL字を、途中のヒントも考えてすべて挙げる。どれにも共通する境界線とつながりが決まる。
    .name = マスを覆えるL字
sashigane-cover-ways = { $count ->
    [1] { $cell }を覆えるL字は1通りしかない
   *[other] { $cell }を覆えるL字{ ways }のどれでも同じになる
}
sashigane-covered = { $cell }はどれかのL字に入る
    .on = { sashigane-cover-ways }ので、{ $result }
    .off = { sashigane-cover-ways }ので、{ $result }
    .broken = { $cell }を覆えるL字がない
sashigane-no-l-left = 境界線やつながりを決める前に、それで決まることを読む。近くのどのマスも、ヒントに合うL字に入れなければならない。
    .name = L字の先読み
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
