kaero-notes = テキストでは`1:`が文字A、`2:`がBを表す。`?`は`?`とだけ同じ部屋に入り、複数の部屋に分かれてもよい。線は自由に曲がり、太線を越えてもよい。最短でなくてもよいので、同じマスへの2つの道は2つの解になる。使わないマスがあってもよい。
    .task = `1:`、`2:` などが文字で、部屋の記号とは関係がない。`?` は `?` とだけ同じ部屋に入り、複数の部屋に分かれてもよい。線は自由に曲がって太線を越えてよく、使わないマスがあってもよい。動かない文字に線はない。

kaero-move = 文字は動かないか、ほかの文字が最初にあったマスを通らない線に沿って動く。ほかに線は引かない。
    .name = 文字の移動
kaero-line = 線は枝分かれも交差もせず、同じマスを通らない。
    .name = 線の延長
kaero-one-kind = 移動後、ひとつの部屋に違う文字は入らない。
    .name = 1部屋に1種類
kaero-bottleneck = 同じ文字にも、家までの別々の道が必要になる。道が足りない部屋は家にならず、ちょうどの数ならすべてを使う。
    .name = 通り道の数
kaero-shared-homes = 2つの文字の家の候補が合わせて2部屋、あるいは3つで3部屋なら、ほかの文字はそこに入らない。
    .name = 家の予約
kaero-together = 移動後、同じ文字はすべてひとつの部屋に入る。
    .name = 同じ文字は同じ部屋
kaero-not-empty = 移動後、空の部屋は残らない。
    .name = 空き部屋禁止
kaero-has-number = { $cell }に数字があるが、お家に帰ろうでは文字を使う。Aは`1:`と書く
kaero-through-letter = 線が{ $cell }の文字を通り抜けている
kaero-joins-letters = { $a }と{ $b }の文字が線でつながっている
kaero-starts-at-no-letter = { $a }から{ $b }への線が文字から出ていない
kaero-mixed-room = { $a }と{ $b }がどちらも{ $cell }の部屋に入っている
kaero-copies-apart = { $a }と{ $b }で止まる{ $letter }が別々の部屋に入っている
kaero-empty-room = { $cell }の部屋に文字が入っていない
kaero-letter-or-gap = 文字、または空白
kaero-letters = 文字

kaero-is-stop = { $subject }で文字が止まる
    .not = { $subject }で文字は止まらない
kaero-moves-or-stays = { $cell }の文字は1本の線で動くか、動かない
    .off = { $cell }の文字からはもう線が出ているので、{ $result }
    .broken = { $cell }の文字から線が2本出る
kaero-no-ring = 線は輪にならない
    .off = 線が輪にならないように、{ $result }
    .broken = 線が輪になる
kaero-passes-or-ends = { $cell }を使える線は1本だけになる
    .on = { $cell }を通る線にはほかに入り口がないので、{ $result }
    .off = { $cell }を通る線の入り口はひとつ、出口はひとつまでなので、{ $result }
    .broken = { $cell }の入り口をひとつ、出口をひとつまでにできない
kaero-is-home = { $subject }の部屋は{ $letter }の家になる
    .not = { $subject }の部屋は{ $letter }の家にならない
kaero-one-letter = { $cell }を通れる文字はひとつだけになる
    .on = { $cell }を通れる文字はほかにないので、{ $result }
    .off = { $cell }を通れる文字は残っていないので、{ $result }
    .broken = { $cell }を通る文字をひとつに決められない
kaero-is-on-path = { $letter }は{ $subject }を通る
    .not = { $letter }は{ $subject }を通らない
kaero-one-kind-in = { $cell }の部屋に違う文字は入れない
    .broken = { $cell }の部屋に違う文字が入る
kaero-one-home = { $letter }の家は{ $is_settled ->
        [yes] ほかに決まっている
       *[no] ちょうどひとつになる
    }
    .on = { $letter }が入れる部屋はほかにないので、{ $result }
    .off = { $letter }の家はもう決まっているので、{ $result }
    .broken = { $letter }の家が{ $is_settled ->
        [yes] 2つになる
       *[no] なくなる
    }
kaero-some-letter = { $cell }の部屋にはどれかの文字が入る
    .on = { $cell }の部屋で文字が止まれるマスはほかにないので、{ $result }
    .broken = { $cell }の部屋が空になる
kaero-different-letters = { $count }種類の文字
kaero-must-fill = { $letters }で{ $count }部屋を埋める必要がある
kaero-ends-at-home = { $letter }が{ $cell }で止まれるのは、その部屋が家のときだけになる
    .on = { $letter }が{ $cell }で止まるので、{ $result }
    .off = { $fits ->
        [yes] その部屋は{ $letter }の家ではない
       *[no] その部屋にすべての{ $letter }は入れない
    }ので、{ $result }
    .because = { $because }から、そこは{ $letter }の家ではなく、{ $result }
    .broken = { $letter }が家でない{ $cell }で止まる
kaero-home-of-one = { $cell }の部屋は{ $is_settled ->
        [yes] ほか
       *[no] 1種類
    }の文字の家になる
    .on = その部屋に入れる文字はほかにないので、{ $result }
    .off = その部屋はほかの文字の家なので、{ $result }
    .broken = { $cell }の部屋{ $is_settled ->
        [yes] に2種類の文字が入る
       *[no] に入れる文字がなくなる
    }
kaero-way-home = { $cell }の{ $letter }には家への道が必要になる
    .on = { $cell }の{ $letter }が家へ帰る道はほかにないので、{ $result }
    .off = { $remark ->
        [kaero-no-way-on] そこからは家へ帰れないので、{ $result }
       *[other] { $cell }の{ $letter }はそこまで行けないので、{ $result }
    }
    .broken = { $cell }の{ $letter }が家へ帰れなくなる
kaero-ways-home = どの{ $letter }にも家への別々の道が必要になる
    .on = { $letter }が別々に家へ帰る道はちょうどの数しかないので、{ $result }
    .off = { $remark ->
        [kaero-no-way-on] そこからは{ $letter }が家へ帰れないので、{ $result }
        [kaero-no-way-there] どの{ $letter }もそこまで行けないので、{ $result }
       *[other] { $letter }が別々にそこへ行く道が足りないので、{ $result }
    }
    .broken = { $letter }が別々に家へ帰る道が足りなくなる
kaero-some-share = いくつかの文字が同じ数の家を分け合う
kaero-these-share = { $letters }が{ $cells }の部屋を分け合う
    .off = { $letters }が{ $cells }の部屋を分け合うので、これらの文字や部屋のほかの組み合わせは消える

kaero-no-way-round = 回り道がない
kaero-no-way-there = そこへ行く道がない
kaero-no-way-on = そこから家へ帰る道がない
kaero-too-few-ways = その部屋への道が足りない

kaero-must-arrive = { $cell }で止まる文字にはそこまでの道が必要になる
    .on = { $cell }で止まる文字にはほかに入り口がないので、{ $result }
    .off = { $cell }に入れる線がないので、{ $result }
    .broken = { $cell }で止まるはずの文字がそこへ行けない
kaero-ends-or-goes-on = { $cell }の文字は止まるか先へ進む
    .on = { $is_end ->
        [yes] 先へ進めない
       *[no] { $cell }の文字はそこで止まれず、ほかに進む先がない
    }ので、{ $result }
    .off = { $cell }では止まることも進むこともできないので、{ $result }
    .broken = { $cell }の文字が止まることも進むこともできない
kaero-reading-off = どの線も、ひとつの文字が一方向に動く道になる
    .off = そこを動ける文字は残っていないので、{ $result }
    .broken = { $subject }の線をひとつの文字の道にできない

## Techniques

kaero-passes-through = { $letter }は{ $cell }で止まるか、そこを通り抜ける
    .on = { $cell }を使う{ $letter }が止まるか通り抜ける方法はほかにないので、{ $result }
    .off = { $letter }は{ $cell }で止まることも通り抜けることもできないので、{ $result }
    .broken = { $letter }が{ $cell }で止まることも通り抜けることもできない
kaero-crowding-out = マスや部屋を文字に割り当てる前に、近くの文字の行き先を見る。どの文字にも家とそこへの道が必要になる。
    .name = 締め出しの先読み
    .step = { $supposed }とすると、{ $follows }ので、{ $broken }。よって{ $result }
