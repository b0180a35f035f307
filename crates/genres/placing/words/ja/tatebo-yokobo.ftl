tatebo-yokobo-notes = 数字のない棒があってもよく、同じ数字でも1本の棒に2つは入らない。白マスの `?` と0は、長さを問わない棒を表す。
    .task = `#` は黒マス、`#2` は数字2のある黒マスを表す。数字のない棒があってもよく、同じ数字でも1本の棒に2つは入らない。白マスの `?` と0は、長さを問わない棒を表す。

tatebo-yokobo-clue-or-gap = 数字、黒マス、または空白
tatebo-yokobo-filled = すべての白マスにタテかヨコの線を引く。まっすぐ続く線が1本の棒になる。
    .name = すべてのマスの線
tatebo-yokobo-stroke = { $subject }はタテになる
    .not = { $subject }はヨコになる

tatebo-yokobo-length = 白マスの数字は、そのマスを通る棒の長さを表す。
    .name = 棒の長さ
tatebo-yokobo-wrong-length = { $cell }の{ $length }の棒が{ cells }になっている
tatebo-yokobo-on-bar = { $cell }の{ $count }は{ cells }の棒に入る
tatebo-yokobo-bars-left = { tatebo-yokobo-on-bar }
    .on = { tatebo-yokobo-fitting }{ $result }
    .off = { tatebo-yokobo-fitting }{ $result }
    .broken = { $cell }の{ $count }の棒を{ tatebo-yokobo-clear }引けなくなる
tatebo-yokobo-fitting = { $count ->
    [1] { $cell }の1は1マスだけの棒なので、
   *[other] { $cell }の{ $count }の棒を{ tatebo-yokobo-clear }引く方法は{ $fitting ->
        [1] 1通りしかないので、
       *[other] { $fitting }通りあり、どれでも
    }
}
tatebo-yokobo-clear = { $shuns_clues ->
    [yes] ほかの数字を通らずに
   *[no] {""}
}
tatebo-yokobo-room-for-bar = 棒はほかの数字の間に収まらなければならず、残った引き方すべてに共通する部分は確定する。
    .name = 数字の間に収まる棒

tatebo-yokobo-one-clue = 1本の棒が通る数字は1つまで。
    .name = 棒1本に数字1つ
tatebo-yokobo-two-clues = { $a }と{ $b }の数字が同じ棒に入っている
tatebo-yokobo-not-both = { $cell }と{ $other }は同じ棒に入らない
    .on = { $cell }と{ $other }が同じ棒に入らないように、{ $result }
    .off = { $cell }と{ $other }が同じ棒に入らないように、{ $result }
    .broken = { $cell }と{ $other }が同じ棒に入る

tatebo-yokobo-ends = 黒マスの数字は、そのマスに突き当たる棒の本数を表す。
    .name = 黒マスの数字
tatebo-yokobo-black = { $cell }の黒マスの{ $count }
tatebo-yokobo-bars = 棒{ $count }本
tatebo-yokobo-ending = { tatebo-yokobo-black }には{ tatebo-yokobo-bars }が突き当たる
    .on = { tatebo-yokobo-black-state }ので、{ $result }
    .off = { tatebo-yokobo-black-state }ので、{ $result }
    .broken = { tatebo-yokobo-black }に突き当たる棒を{ $count }本にできない
tatebo-yokobo-black-state = { tatebo-yokobo-black }には{ $is_full ->
    [yes] { $count ->
        [0] 棒が突き当たらない
       *[other] もう{ tatebo-yokobo-bars }がある
    }
   *[no] 残りの棒がすべて必要になる
}
