whole-tiles = タイルは、全体を塗るか、まったく塗らないかのどちらかにする。
    .name = タイル単位
tile-is-split = { $a }は黒マスだが、同じタイルの{ $b }は黒マスでない
tile-is-one-stroke = タイルは全体が同じ色になる
    .broken = { $subject }のタイルが黒マスにも白マスにもなる
