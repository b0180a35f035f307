
skyscrapers-notes = Nは長いほうの辺で、puzz.linkと同じく、長方形の盤面の短い列には入らない高さがある。`?`は何も表さない。外の数字はセクション `[outside]` にも書ける。
    .task = Nは盤面の長いほうの辺の長さである。`?` は何も表さない。

skyscrapers-filled = すべてのマスに、高さ1からNのビルを建てる。Nは盤面の一辺のマス数。
    .name = マスの残り候補
skyscrapers-hidden-single = 行や列の中である高さの入るマスがひとつだけなら、その高さはそこに入る。いちばん高いビルは外の数字が示すより手前には建たないので、向かい合う数字から位置が決まることが多い。
    .name = 高さの残りの場所
skyscrapers-visible = 盤面の外の数字は、そこから見えるビルの数を表す。手前のビルより高くないビルは隠れて見えない。
    .name = 外の数字
skyscrapers-wrong-count = { $outside }からビルが{ $count }棟{ $is_whole ->
    [yes] {""}
   *[no] 以上
}見えている
skyscrapers-must-see = { $outside }からはその数だけビルが見える
    .broken = { $outside }から見えるビルをその数にできない
skyscrapers-sees-one = { $outside }からはいちばん高いビルだけが見える
    .on = { $outside }から見えるのは1棟で、いちばん高いビルが先頭に来るので、{ $result }
    .broken = { $outside }の先頭がいちばん高いビルにならない
skyscrapers-keeps-low = { $outside }にはビルが高くなっていく余地が要る
    .broken = { $outside }の近くのビルが高すぎて、その数だけ見えない
skyscrapers-ceiling = { $outside }から{ $cell }は{ $ceiling }以下になる
skyscrapers-too-near = 外の数字に対して{ $any }は高すぎる
    .place = { $cells }は外の数字に近すぎる
skyscrapers-last-two = { $outside }が最後の2マスの順番を決める
    .on = 逆の順番では{ $outside }から見える数が合わないので、{ $result }

## Techniques

skyscrapers-behind-a-two = 外の2から2番目のマスに、2番目に高いビルは建たない。いちばん高いビルが手前なら1棟しか見えず、奥なら3棟見える。
    .name = 2から2番目のマス
skyscrapers-second-tallest = { $outside }から2番目のマスに、2番目に高いビルは建たない
    .off = { $outside }から、{ $most }が手前なら1棟、奥なら3棟見えてしまうので、{ $result }
    .broken = { $outside }から2番目のマスに2番目に高いビルが建ち、ちょうど2棟にならない

skyscrapers-skyline = 列に書かれた高さはそのままに、あるマスにある高さを入れてみる。外の数字から見えるビルが必ず多すぎるか少なすぎるなら、その高さは入らない。
    .name = 見えるビルの数え上げ
skyscrapers-candidate-skyline = ほかのマスを候補の範囲に限ったうえで、あるマスにある高さを入れたときに外の数字から見えるビルを数える。
    .name = 候補を使った数え上げ
skyscrapers-would-see = { $outside }からはその数だけビルが見える
    .off = { $by_candidates ->
        [yes] 列に残る候補で
       *[no] {""}
    }{ $outside }から見えるビルが{ $count }棟{ $fault ->
        [many] を超えない
        [few] に届く
       *[other] ちょうどになる
    }ように、{ $result }
    .broken = { $outside }から見えるビルを{ $count }棟にできない

skyscrapers-few-orders = 候補と外の数字に合う並べ方が少ない列では、それを書き出す。すべてに共通することが決まる。
    .name = 列の並べ方
skyscrapers-orders = { $line }は{ $outside }に合う必要がある
    .on = { $outside }に合う候補の並べ方は{ $orders }しかないので、{ $result }
    .off = { $outside }に合う候補の並べ方は{ $orders }しかないので、{ $result }
    .broken = { $outside }に合う候補の並べ方がない
