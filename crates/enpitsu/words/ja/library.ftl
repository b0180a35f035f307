## Building

edited-as-text = { $genre }はテキストで編集します
takes-no-wall = { $genre }の{ $place }に壁は置けません
takes-no-rooms = { $genre }には部屋も壁もありません
not-a-header = { $key }はヘッダーではありません。title、author、source、difficulty、comment から選んでください
not-a-place = { $name }は場所の名前ではありません
off-the-board = { $place }は{ $size }の盤面の外です

## Defining a genre

id-is-taken = { $id }はすでにパズルの名前として使われています
id-is-malformed = IDに使えるのは英小文字、数字、ハイフンだけですが、{ $id }はそうなっていません
rule-occurs-twice = ID { $rule }のルールが2つあります

## The JSON API

not-a-verb = { $verb }という操作はありません
field-is-missing = フィールド `{ $field }` が必要です
canonical-has-no-answer = 標準形には解答が含まれません
field-is-wrong = フィールド `{ $field }` が正しくありません: { $fault }
puzzle-field-missing = リンクか問題のテキストを入れたフィールド `puzzle` が必要です
in-solution = `solution` の中: { $error }
in-marks = `marks` の中: { $mark }は場所と値の組ではありません
answers-another-puzzle = 別の問題（{ $size }の{ $genre }）の答えです
solution-field-is-wrong = 答えの入った問題のテキストか、リンク形式のない種類では文字列のリストが必要です
genre-field-missing = フィールド `genre` か `from` が必要です
wrong-key = 解答キーが違います。
key-needs-unique = 解答キーがあるのは唯一解の問題だけです
no-solution = この問題には解がありません。
to-field-is-wrong = フィールド `to` は `link`、`pzprv3`、`penpa`、`tatham`、`text` のはずが、{ $found }です
puzzle-or-genre-missing = フィールド `puzzle` か `genre` が必要です
takes-no-cages = { $genre }にケージはありません
