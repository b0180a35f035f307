## Headings and lists

titled = 「{ $title }」
authored = 作: { $author }
some-places = { $more ->
    [0] { $shown }
   *[other] { $shown }、ほか{ $more }か所
}
out-of-time = 不明: 時間切れか、盤面が大きすぎます。--timeout を延ばすと解けるかもしれません。
generated-heading = { $genre } { $size }、{ difficulty-name }、レベル{ $level }、手ごたえ{ $effort }（シード{ $seed }、{ $index }番）
book-title = ペンシルパズル

## solve

unique = 唯一解: 解はちょうどひとつです。
one-found-in-time = 不明: これは解ですが、別解の有無がわかる前に時間切れになりました。
multiple = 複数解: 解は{ $count }通り{ $is_exact ->
    [yes] です。
   *[no] 以上あります。
}{ $is_finished ->
    [yes] 盤面はすべての解に共通する部分です。
   *[no] 共通する部分を調べ終える前に時間切れになりました。
}
undecided = 決まらないところ: { $places }
none = 解なし: { $cause }
no-clue-to-blame = { $is_finished ->
    [yes] ヒントにかかわらず、この配置には解がありません。
   *[no] 原因がわかる前に時間切れになりました。
}
clues-conflict = { $is_finished ->
    [yes] 次のヒントは同時には成り立たず、どれも矛盾に関わっています: { $clues }
   *[no] 次のヒントは同時には成り立ちません（絞り込む前に時間切れ）: { $clues }
}

## check

valid = 正解です。
invalid = ルール違反:
incomplete = 未完成: まだルール違反はありません。残っていること:
more-faults = ほか{ $more }件
key-is-right = 正解: 解答キーは合っています。
key-is-wrong = 不正解: 解答キーが違います。

## explain and hint

terminal-key = 図の黄色（?）は新しく決まるところ、緑（~）はその根拠、赤（!）はルール違反。小さな数字は仮定からの順番。
passage = { $is_key ->
    [yes] { $number }. （ポイント）{ $text }
   *[no] { $number }. { $text }
}
tier = 段階{ $tier }
so = よって、{ $facts }。
solved = 完成。
stuck = 行き止まり: 解が複数あり、理詰めで決まるのはここまでです。
contradiction = ハタン: { $broken }
contradiction-by-search = ハタン: 探索すると、解がないとわかります。
walkthrough-stops-short = 解が{ $has_solutions ->
    [yes] 複数ある
   *[no] ない
}ため、解説は途中で終わります
mistake = 間違い: { $places }を見直しましょう。
nothing-left = 完成: もう埋めるところはありません。
stuck-without-solution = 行き止まり: この問題には解がありません。
look-at = { $places }に注目しましょう。
think-of = 使うのは「{ $name }」です。

## grade and review

needs-one-of-several = 解が複数あります。違うところは `solve` でわかります。
needs-one-of-none = 解がありません。矛盾するヒントは `solve` でわかります。
graded = { difficulty-name }、手ごたえ{ $effort }。段階1から4の手数: { $tiers }。
level = 同じ大きさの発表作の中で、10段階中のレベル{ $level }。
techniques-used = 手筋: { $names }。
bottleneck = 難所: { $step }
yes-or-no = { $holds ->
    [yes] はい
   *[no] いいえ
}
no-names = なし
review-unique = 唯一解
review-logical = 理詰めで解ける
review-givens = ヒント配置の対称性
review-rooms = 部屋の対称性
review-size = 8x8以上
review-aspect = 長辺が短辺の2倍以内
review-redundant = ひとつずつなら省けるヒント
review-unused = 使われていない場所
review-spike = 難所がひとつだけ
review-way-in = 入り口
review-verdict = { $status ->
    [pass] 合格
   *[fail] 不合格
}: 合否を決めるのは最初の2行だけで、残りは助言です。

## rules and techniques

clues-heading = ヒント:
variants-heading = バリアント:
add-heading = 追加できるルール（ヘッダー `add:` か `generate --add`）:
drop-heading = 外せるルール（ヘッダー `drop:` か `generate --drop`）:
example-heading = テキスト形式の例題:
technique-line = { $name } [{ $id }、段階{ $tier }]
no-techniques = { $genre }には名前のついた手筋がありません。
name-the-genre = { $fault }。--genre { $id } のように指定してください

## task, score and distinct puzzles

task-answer = 答え:
score-found-nothing = 0: 指定の形の答えが見つかりません。
scored = { $score }: { $status ->
    [valid] 正解です。
    [invalid] ルールに反しています。
   *[other] まだ途中です。
}
no-more-distinct = 異なる問題は{ $count }問しか見つかりませんでした。サイズか難易度を変えてください
