## Any input

input-too-long = 問題が{ $bytes }バイトありますが、上限は{ $max_input }バイトです
input-empty = 入力が空です
second-link = 問題はひとつのはずが、2つ目のリンクがあります
input-unrecognised = { $start }はリンク、pzprv3ファイル、問題のテキストのどれでもありません。盤面だけのときは、その上の行に種類を書いてください
expected = { $expected }のはずが、{ $found }です
genre-not-here = { $name }はpuzz.linkにはありますが、enpitsuは対応していません
genre-misspelt = { $name }という種類はありません。`{ $id }` のことですか
genre-unknown = { $name }という種類はありません。一覧は `enpitsu genres` で見られます
extra-rules = この{ $form ->
    [link] リンク
    [file] ファイル
   *[text] 問題
}には `v:` の印があります。作者の追加ルールは含まれていないため、標準のルールだけを使います

## Grids with no header

bare-grid-has-no-rooms = { $genre }の部屋は盤面だけでは表せません。[rooms] セクションを足してください
title-passed-over = { $line }行目: { $text }は題名として読み飛ばします

## Text puzzles

one-of-the-sections = セクション{ $names }のどれか
section-has-no-rows = {"["}{ $name }] に行がありません
a-row-of-cells = マスの行
ragged-grid = 最初の行と同じ{ $width }マスのはずが、{ $found }マスです
second-section = 2つ目の [{ $name }] セクションがあります
too-many-headers = ヘッダーが多すぎます: { $key }
section-missing = {"["}{ $name }] セクションが必要です
no-variant = { $genre }のバリアントなし
header-changes-nothing = { $line }行目: ヘッダー `{ $key }` は{ $genre }のルールを変えません
section-wrong-size = {"["}{ $name }] は{ $wanted }のはずが、{ $found }です
a-place-and-clue = `r1c1-r1c2=o` のような場所とヒント
a-place = `r1c1-r1c2` のような場所
no-deep-margin = { $genre }には行や列ごとのヒントの並びがありません
too-many-for-line = { $line }に入る数字は{ $count }個までですが、{ $found }個あります
genre-has-no-rooms = { $genre }には部屋も壁もありません
an-inner-edge = `r1c1-r1c2` のような内側の辺
an-answer-token = `.`、`-`、`#` か数字
a-mark = `r1c1-r1c2` や `r1c1-r1c2=0` のような盤面上の場所

## Links

link-lacks-side = リンクに{ $side ->
    [width] 幅
   *[height] 高さ
}があるはずが、{ $found }です
nothing = 空
expected-in-link = リンクに{ $expected }があるはずが、{ $found }です
a-digit = { $radix }進数の数字
link-ends-in-number = リンクが数の途中で終わっています
a-number-below = { $limit }未満の{ $what }
link-of-other-site = 別のサイト（{ $site }）のリンクです。enpitsuが読むのはpuzz.linkとそのミラーのリンクです
no-link-format = { $genre }にリンク形式はありません
link-flag-unknown = リンクのフラグ `{ $flag }` は{ $name }では不明なため、その追加ルールは使いません
link-cut-short = リンクが途中で切れているようです。盤面の残りは空として読みます
link-runs-on = リンクの盤面の後ろにある{ $rest }は無視します
a-number-or-gap = 数字か空白
an-arrow-or-gap = 矢印か空白

## pzprv3 files

file-ends-early = { $what }があるはずのところでファイルが終わっています
a-row-of = { $what }の行
entries-in-row = { $what }のこの行に{ $count }項目
a-version = バージョン番号
the-genre = パズルの種類
no-file-format = { $genre }にpzprv3形式はありません
row-count = 行数
column-count = 列数
file-runs-on = 盤面の後ろ、{ $number }行目からの続きは無視します
file-info-unread = ファイルの `info:` がJSONではないため、作者と出典は読みません: { $fault }
an-entry-for = { $what }の項目
a-flag = フラグ
the-number-of-rooms = 部屋の数
the-numbers = 数字
the-shading = 黒マス
the-arrows = 矢印
the-answer = 答え
the-lines = 線
the-ice = 氷
the-borders = 境界線
the-room-borders = 部屋の境界線
the-working-marks = 補助記号
the-rooms = 部屋
the-sums = 合計

## Writing. $format is `link`, `file`, `penpa` or `id`.

format = { $format ->
    [link] リンク
    [penpa] Penpa+のリンク
    [id] ゲームID
   *[file] pzprv3ファイル
}
cannot-hold = { format }には{ $what }を入れられません。テキスト形式を使ってください
does-not-hold = { format }に{ $what }は入りません
this-puzzle = この問題（{ $error }）
some-marks = 答えの記号の一部
the-clue-at = { $place }のヒント `{ $clue }`
inner-walls = 部屋の中にある壁
the-variant = バリアント `{ $name }`
the-header = ヘッダー { $key }

## Variations

genre-is-a-variant = { $name }は種類ではなくバリアントです。種類は `{ $id }` とし、問題にヘッダー `variant: { $variant }` をつけてください
rules-need-text = このヘッダーはルールを変えるので、種類の名前で始まるテキスト形式の問題が必要です。`convert --to text` で作れます
genre-has-no-outside = { $genre }には盤面の外のヒントがありません
genre-has-no-cages = { $genre }にケージはありません
numbers-are-cage-sums = { $genre }の小さな数字はケージの合計です。[cage-sums] に書いてください
a-side-once = { $sides }（それぞれ1回まで）
outside-wrong-length = `{ $side }:` の後は{ $wanted }個のはずが、{ $found }個です
sum-in-no-cage = { $cell }の合計はどのケージにも入っていません
the-rule = ルール `{ $id }`
the-lack-of = ルール `{ $id }` を外すこと

## Penpa+

link-is-shortened = { $site }の短縮リンクには問題が入っていません。ブラウザーで開き、その先の長いリンクを指定してください
genre-not-named = この{ $form ->
    [penpa] Penpa+のリンク
   *[id] ゲームID
}には種類の指定が{ $count ->
    [0] なく、enpitsuのどの種類にも合いません
   *[other] ありません。合う種類は、可能性の高い順に{ $genres }です
}
penpa-damaged = このPenpa+のリンクは途中で切れているか、壊れています。全体をもう一度コピーしてください
penpa-too-large = このPenpa+のリンクは、展開すると上限の{ $max_input }バイトを超えます
penpa-too-many-marks = このPenpa+の図には、上限の{ $most }個を超える記号があります
penpa-too-old = このリンクはPenpaの最も古い形式です。Penpa+で開き、そこから共有し直してください
penpa-not-square = このPenpa+の盤面は{ $grid }型ですが、enpitsuで扱えるのは正方形のマスの盤面だけです
penpa-lacks = このPenpa+のリンクは壊れていて、{ $what ->
    [size] 大きさ
    [cells] マスの一覧
   *[clues] 図
}を読めません
penpa-needs-board = { $genre }は図からは読めません。テキスト形式を使ってください
penpa-unused = { $named }{ $more ->
    [0] {""}
   *[other] ほか{ $more }か所
}の{ $what }は{ $genre }では意味がないので、読み飛ばします。ヒントだとすれば、この問題には別のルールがあります
penpa-more-unused = ほかにも{ $count }個の記号に意味がなく、読み飛ばします
penpa-text = 文字{ $text }
penpa-shape = 記号{ $shape }
penpa-mark = { $kind ->
    [shading] 塗り
    [circle] 丸
    [arrows] 矢印
    [direction] 矢印
    [split] 斜線のマス
    [cage] ケージ
    [hole] 盤面の欠け
    [thermo] 温度計
    [nobulbthermo] 灰色の線
    [candidates] 候補数字
    [polygon] 多角形
   *[line] 線
}
penpa-tag-differs = 題名は{ $genre }、タグは{ $tagged }なので、{ $genre }として読みます。種類を指定すれば、そちらが優先されます
penpa-tag-unknown = タグ{ $tag }は別のルールを表すかもしれませんが、{ $genre }のルールだけを使います
penpa-title-qualifies = 題名{ $title }は別のルールを表すかもしれませんが、{ $genre }のルールだけを使います
penpa-turned = Penpa+ではこの図が回転か反転して表示されますが、その前の向きで読みます
penpa-has-no-check = 正解判定にはただひとつの解が必要なので、このリンクには正解判定がありません

## Game ids

id-is-a-seed = これは乱数の種で、問題にできるのはゲーム自身だけです。コロンを含むゲームIDを指定してください
game-not-here = ゲーム{ $name }に当たる種類はenpitsuにありません
genre-has-no-game = { $genre }はSimon Tathamのコレクションにないので、ゲームIDがありません
id-does-not-fit = { $in_parameters ->
    [yes] { $text }は、ゲーム `{ $game }` が{ $genre }になるパラメーターではありません
   *[no] { $text }は、ゲーム `{ $game }` のその大きさの盤面を表していません
}
these-clues = これらのヒント
