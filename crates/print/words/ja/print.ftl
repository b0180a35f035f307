## Files

not-a-picture-format = 形式は `svg`、`png`、`pdf` のいずれかです
picture-has-no-area = 図が空か、大きすぎます
cannot-draw = 図を描けません: { $fault }
too-many-pixels = { $limit }ピクセルを超えています。縮小してください
not-a-png = PNGとして読めません: { $fault }
no-font-has = { $characters } を持つフォントがこのマシンにないため、空の四角で印刷されます。フォントをインストールしてください

## Booklets

book-several-solutions = 解が複数あり、そのひとつを印刷します
book-no-solution = 解がありません
book-not-proved = 唯一解と確かめる前に時間切れになりました
book-count = 全{ $count }問
book-rules = ルール
book-solutions = 解答
book-level = レベル{ $level }
book-key = 解答キー: { $key }
book-key-steps = 解き方の要点
book-key-step = 第{ $number }問: { $name }
book-none-found = 解は見つかりませんでした
by-author = 作: { $author }

## Walkthroughs

walkthrough-too-large = 解説が大きくなりすぎます。-o を外すとテキストで出力します
the-puzzle = 問題
the-puzzle-by = 問題（作: { $author }）
how-to-read = r2c3は上から2行目、左から3列目のマス。黄色の実線は新しく決まるところ、緑の破線はその根拠。仮定は薄い紫で順に番号をつけ、ルールに反するところを赤で示す。
passage-heading = { $is_key ->
    [yes] { $number }. ポイント: { $name }
   *[no] { $number }. { $name }
}
conclusion = よって、{ $facts }。
step-heading = 手順{ $number }（段階{ $tier }）
solved-heading = 解答
solved-text = どの手も必然なので、ほかに解はない。
stuck-heading = 行き止まり
stuck-text = 解が複数あり、理詰めで決まるのはここまで。
none-heading = 解なし
none-text = 探索すると、解がないとわかる。
unknown-heading = 時間切れ
unknown-text = ここで時間切れになった。

## Guides

guide-title = { $genre }の手筋
technique-heading = { $name }
for-example = 図の例: { $step }
