nurimaze-notes = `S` はスタート、`G` はゴール、`o` は丸、`t` は三角を表す。塗り方が決まれば道順はひとつなので、道順は答えに含めない。
    .task = `S` はスタート、`G` はゴール、`o` は丸、`t` は三角を表す。答えは塗り方だけで、道順は書かない。
nurimaze-the-marks = 記号
nurimaze-needs-one = ぬりめいずには `{ $mark }` がちょうど1個必要ですが、{ $count }個あります

nurimaze-tiles = タイルは、全体を塗るか、まったく塗らないかのどちらかにする。S、G、丸、三角のあるタイルは塗らない。
    .name = タイル単位
nurimaze-one-colour = タイルは全体が同じ色になる
    .on = タイルは全体が同じ色になるので、{ $result }
    .off = { nurimaze-one-colour.on }
    .broken = { $subject }のタイルが黒マスにも白マスにもなる

nurimaze-block = { $cell }からの2x2をすべて{ those-cells }にはできない
    .on = { nurimaze-block-so }
    .off = { nurimaze-block-so }
    .broken = { $cell }からの2x2がすべて{ those-cells }になる
nurimaze-block-so = { $cell }からの2x2がすべて{ those-cells }にならないように、{ $result }

nurimaze-no-loop = 白マスは輪にならない。
    .name = 輪の禁止
nurimaze-loop-around = { $cell }のまわりで白マスが輪になっている
nurimaze-reach-frame = 黒マスを囲む白マスの輪はできない
    .on = { $anchor }のまわりで白マスが輪にならないように、{ $result }
    .off = すでに白マスの輪に囲まれているので、{ $result }
    .broken = { $anchor }のまわりで白マスが輪になる
nurimaze-would-close = 白マスは輪にならない
    .on = 白マスにすると輪ができるので、{ $result }
    .broken = { $anchor }を通る白マスの輪ができる

nurimaze-route = 白マスをたどるSからGへの道順は、すべての丸を通り、三角を通らない。
    .name = 道順の条件
nurimaze-keeps-marks = 道順はすべての丸を通り、三角を通らない
nurimaze-passes-triangle = SからGへの道順が{ $cell }の三角を通っている
nurimaze-misses-circle = SからGへの道順が{ $cell }の丸を通っていない
nurimaze-shuns-triangle = 道順は{ $cell }の三角を通らない
    .on = 道順の記号どうしが{ $cell }の三角を通ってつながらないように、{ $result }
    .broken = 道順が{ $cell }の三角を通る
nurimaze-cannot-fork = 道順は{ $cell }で枝分かれしない
    .on = 白マスにすると道順が{ nurimaze-fork }ので、{ $result }
    .broken = 道順が{ nurimaze-fork }
nurimaze-fork = { $is_end ->
    [yes] { $cell }の端点を通り抜ける
   *[no] { $cell }で枝分かれする
}
nurimaze-needs-circle = 道順は{ $cell }の丸を通る
    .on = { $cell }の丸を通らずにSとGがつながらないように、{ $result }
    .broken = { $cell }の丸を通らずにSとGがつながる
nurimaze-needs-sides = 道順は{ nurimaze-stop }を通る
    .off = { nurimaze-stop }で道順が使える辺がほかにないので、{ $result }
    .broken = { nurimaze-stop }で道順が使える辺が足りない
nurimaze-stop = { $cell }の{ $is_end ->
    [yes] 端点
   *[no] 丸
}

nurimaze-way-through = 道順は三角を避けてSからGへ進み、どの丸にも別々のマスから出入りする。そのために欠かせないタイルは白マスになる。
    .name = 道順の唯一の通り道
nurimaze-around-triangles = 道順は三角を避けてSからGへ進む
    .off = 三角を避けてSからGへ進む道がほかにないので、{ $result }
    .broken = 三角を避けてSからGへ進む道がなくなる
nurimaze-in-and-out = 道順は{ $cell }の丸を通り抜ける
    .off = 道順が{ $cell }の丸を通り抜けるのに欠かせないので、{ $result }
    .broken = 道順が{ $cell }の丸を通り抜けられない
