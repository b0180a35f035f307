kurodoko-notes = `?` は白マスであることだけを表す。数字は視線をさえぎらない。どの数字からも見えない黒マスがあってもよい。
kurodoko-apart = 数字のないマスを黒く塗る。黒マスはタテヨコに連続しない。
    .name = 連黒禁

kurodoko-two-diagonal = 2のななめのマスは白マスになる。黒マスにすると2の隣が2つとも白マスになり、3マス見えてしまう。
    .name = 2のななめ
    .step = { $subject }を黒マスにすると{ $a }の2の隣が2つ白マスになるので、{ $result }
kurodoko-view-touch = 数字の視線を止める黒マスが、連続してはいけない。
    .name = 視線止めと連黒禁
    .step = { $supposed }とすると、数字を満たすために{ $follows }。すると{ $broken }ので、{ $result }
