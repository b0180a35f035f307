star-battle-notes = テキスト形式では、星の数をヘッダー`stars`に書く。部屋の中で途切れる太線に意味はない。`generate --values N`で星の数を選べる。
    .task = 盤面の上の数字とは、`stars:` の後の数字のことである。
star-battle-apart = マスに星を置く。星どうしは、タテヨコにもナナメにも隣り合わない。
    .name = 接触禁
star-battle-count = 星の数
star-battle-no-count = スターバトルには1以上の星の数が必要です。テキスト形式では、パズル名の下に`stars: 2`のような行を加えてください
star-battle-needs-square = スターバトルの盤面は正方形です。10x10のようなサイズを選んでください

## Techniques

star-battle-crowding-out = マスを決める前に、それで決まるマスを読む。近くのどの列や部屋にも、ちょうど必要な数の星が収まらなければならない。
    .name = 置き場所の先読み
    .step = { $supposed }とすると、{ $follows }。すると{ $broken }ので、{ $result }
