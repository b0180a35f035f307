nanro-notes = `?`は、数字が入るが値は伏せられているマス。Signpostのルールでは、隅の小さな数字は部屋の数字の個数だけを示し、そのマスは空白でもよい。2種類のヒントは同じ盤面に混ぜられる。リンクとpzprv3ファイルには隅の数字を保存できない。部屋の中で途切れる壁も境界線なので、その両側のマスの両方に数字が入ることはない。
    .task = {"["}grid]の数字は最初から入っている数字で、`?` は数字が入るが値は伏せられているマスである。

nanro-number = { $subject }は{ $value }になる
    .not = { $subject }は空白になる
nanro-no-2x2 = 数字のマスは2x2のかたまりにならない。
    .name = 2x2禁
nanro-connected = 数字のマスはすべてひとつながりになる。
    .name = 分断禁

nanro-not-empty = いくつかのマスに数字を入れる。どの部屋にも少なくともひとつ入れる。
    .name = どの部屋にも数字が入るルール
nanro-room-is-empty = { room-of }に数字がない
nanro-room-needs-one = { room-of }には数字が入る
    .on = 部屋に数字の入るマスがほかにないので、{ $result }
    .broken = { room-of }に数字の入るマスがなくなる

nanro-count = 数字は、その部屋で数字が入るマスの個数を表す。隅の小さな数字も同じ個数を表す。
    .name = 部屋の個数
nanro-number-open = { $place }の数字がまだ決まっていない
nanro-two-numbers = { room-of }に{ $a }と{ $b }の両方がある
nanro-wrong-count = { room-of }の数字は{ $count }個だが、{ $wanted }個でなければならない
nanro-room-needs = { room-of }には数字がちょうど{ $count }個入る
    .on = 部屋に数字を{ $count }個入れるには残りのマスがすべて必要なので、{ $result }
    .off = 部屋にはもう数字が{ $count }個あるので、{ $result }
    .broken = { room-of }の数字が{ $count }個{ $is_over ->
        [yes] を超える
       *[no] に届かない
    }
nanro-numbers-tell = { room-of }の数字はその個数を表す
nanro-room-has = { room-of }の数字は{ $value }になる
    .not = { room-of }の数字は{ $value }ではない
nanro-room-holds = { room-of }に入る数字は{ $count }個までになる
    .on = { $is_settled ->
        [yes] 数字の入るマスがちょうど{ $count }個なので、{ $result }
       *[no] 部屋に数字の入るマスがほかにないので、{ $result }
    }
    .broken = { room-of }に数字の入るマスがなくなる
nanro-span = { $span ->
    [0] { $low }
    [1] { $low }か{ $high }
   *[other] { $low }〜{ $high }
}
nanro-room-narrowed = { room-of }の個数は{ nanro-span }だが、{ $reasons }
    .on = 部屋の個数は{ nanro-span }だが、{ $reasons }ので、{ $result }
    .off = 部屋の個数は{ nanro-span }だが、{ $reasons }ので、{ $result }
    .broken = { room-of }の個数は{ nanro-span }のはずなのに、{ $reasons }
nanro-touches = 部屋の数字が{ $twins }と接している
nanro-lost-earlier = { $all }はすでに候補から消えている

nanro-neighbours = 境界線をはさんで隣り合うマスに、同じ数字は入らない。
    .name = 同じ数字の隣接禁
nanro-equal = { $a }と{ $b }が境界線をはさんで同じ数字になる
nanro-must-differ = { $a }と{ $b }は境界線をはさんで同じ数字にできない
    .broken = { nanro-equal }
nanro-twins = { $a }と{ $b }の両方を{ $number }にはできない
    .off = { $twin }の{ $number }と境界線をはさんで同じ数字になってしまうので、{ $result }
    .broken = { $a }と{ $b }が境界線をはさんでどちらも{ $number }になる

## The most that a room can hold

nanro-blocks-need = { $blocks }の2x2には{ $count ->
    [1] {""}
   *[other] それぞれ
}空白がいる
nanro-capacity = どの2x2にも空白がいるので、部屋の形から数字の上限が決まる。
    .name = 部屋に入る最大数
nanro-capacity-found = { room-of }の数字は{ $most }以下になる
    .off = { nanro-blocks-need }ので、{ room-of }の数字は{ $most }以下になる
    .broken = { nanro-blocks-need }ので、{ room-of }には{ $most }個までしか入らず、足りない
nanro-spare-cells = 部屋に作れる空白が2x2のためにすべて使われるなら、ほかのマスには数字が入る。
    .name = 部屋の空白の数
nanro-spare-cells-found = { nanro-blocks-need }
    .on = 数字を{ $least }個入れるには部屋の空白はあと{ $count }個までで、{ nanro-blocks-need }ので、{ $result }
    .broken = { nanro-blocks-need }ので、{ room-of }の数字が{ $least }個に届かない

## The least that a room needs

nanro-must-link = 数字はひとつながりになる
nanro-passing = ある部屋を通らないとつながらない数字があれば、部屋の数字はその最短の道の長さ以上になる。遠回りする余裕がないこともある。
    .name = 部屋の通り抜け
nanro-least-found = { room-of }は{ $a }と{ $b }をつなぐ
    .off = { $a }と{ $b }をつなぐには{ room-of }に数字があと{ $count }個いるので、部屋の数字は{ $least }以上になる
nanro-none-to-spare = { room-of }は{ $a }と{ $b }をつなぐ
    .off = 部屋は残り{ $count }個の数字で{ $a }と{ $b }をつなぐが、そこを通る道では数字が足りないので、{ $result }
nanro-no-way-round = { room-of }は{ $a }と{ $b }をつなぐ
    .on = 部屋に入る数字はあと{ $count }個までで、ほかの道では{ $a }と{ $b }をつなげないので、{ $result }
nanro-out-of-reach = 部屋の残りの数字ではほかの数字までつなげないマスは、空白になる。
    .name = 届かないマス
nanro-out-of-reach-found = { room-of }に入る数字はあと{ $count }個までになる
    .off = 部屋に入る数字はあと{ $count }個までで、ほかの数字までつなげないので、{ $result }

## Glances

nanro-by-count = { $supposed }とすると、部屋の個数から{ $follows }。すると{ $broken }ので、{ $result }
nanro-by-twins = { $supposed }とすると、同じ数字が隣り合わないように{ $follows }。すると{ $broken }ので、{ $result }
nanro-by-blocks = { $supposed }とすると、2x2禁から{ $follows }。すると{ $broken }ので、{ $result }
nanro-no-number-left = 部屋の数字は、接している数字と同じにはできない。候補のすべてと接してはいけない。
    .name = 数字の候補がなくなる部屋
    .step = { $supposed }とすると、{ $broken }ので、{ $result }
nanro-room-cuts-off = 部屋の最後の数字を入れると残りは空白になる。それで数字が分断されてはいけない。
    .name = 分断してしまう部屋
    .step = { nanro-by-count }
nanro-room-meets-twin = あるマスで部屋が決まるとき、境界線をはさんで同じ数字と接してはいけない。
    .name = 同じ数字と接してしまう部屋
    .step = { nanro-by-count }
nanro-twins-starve-room = 数字を入れると、同じ数字になる隣のマスは空白になる。それでその部屋のマスが足りなくなってはいけない。
    .name = 隣接禁による個数不足
    .step = { nanro-by-twins }
nanro-twins-cut-off = 数字を入れると、同じ数字になる隣のマスは空白になる。それで数字が分断されてはいけない。
    .name = 隣接禁による分断
    .step = { nanro-by-twins }
nanro-blocks-starve-room = 2x2に3つめの数字を入れると4つめは空白になる。それでその部屋のマスが足りなくなってはいけない。
    .name = 2x2禁による個数不足
    .step = { nanro-by-blocks }
nanro-blocks-cut-off = 2x2に3つめの数字を入れると4つめは空白になる。それで数字が分断されてはいけない。
    .name = 2x2禁による分断
    .step = { nanro-by-blocks }
nanro-bad-way-out = 数字の出口がひとつだけになるとき、その道で2x2ができたり、個数を超えたり、同じ数字と接したりしてはいけない。
    .name = 通れない出口
    .step = { $supposed }とすると、数字をつなぐために{ $follows }。すると{ $broken }ので、{ $result }

## Variations

nanro-signpost = ヒントは隅の小さな数字で、その部屋の数字の個数を表す。そのマスは空白でもよい。
nanro-doubleback = ヒントは隅の小さな数字で、どの部屋でも数字のマスは部屋の中でちょうど2つのカタマリに分かれる。
nanro-even = どの行と列でも、数字の入るマスの個数は偶数になる。0個でもよい。

nanro-two-group-fit = 部屋の数字が2つのカタマリに分かれるとき、個数に合う入れ方は少ない。そのすべてに共通するマスが決まる。
    .name = 2つのカタマリの入れ方
nanro-two-groups-of = { room-of }には{ nanro-span }個の数字が2つのカタマリで入る
    .on = { room-of }に{ nanro-span }個の数字を2つのカタマリで入れるどの方法でも、{ $result }
    .off = { room-of }に{ nanro-span }個の数字を2つのカタマリで入れるどの方法でも、{ $result }
    .broken = { room-of }に{ nanro-span }個の数字を2つのカタマリで入れられない

nanro-first-number = 盤面の外の数字は、その行や列をそちら側から見て最初に出会う数字を表す。数字は必ずひとつはある。
    .name = 外の数字
nanro-meets-none = { $outside }から見て数字がひとつもない
nanro-meets-another = { $outside }から最初に見えるのは{ $cell }の{ $number }になっている
nanro-meets-first = { $outside }はそこから最初に見える数字になる
    .on = { nanro-meets-first }ので、{ $result }
    .off = { $outside }から別の数字が先に見えないように、{ $result }
    .broken = { $outside }を、そこから最初に見える数字にできない
