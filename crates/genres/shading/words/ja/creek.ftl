creek-notes = 黒マスは連続しても、2x2のカタマリになってもよい。`?` は何も表さない。

creek-count = 数字は、その点に接するマスのうち黒マスの数を表す。
    .name = 数字
creek-touches = { $corner }の{ $count }には{ shaded-cells }が接する
    .on = { $corner }の{ $count }には必要な数のマスしか残っていないので、{ $result }
    .off = { $corner }の{ $count }にはこれ以上黒マスが入らないので、{ $result }
    .broken = { $corner }の{ $count }に接する黒マスが{ $is_over ->
        [yes] 多すぎる
       *[no] 足りない
    }

creek-pair = 隣り合う2つの数字は2マスを共有するので、残りのマスの黒マスの差が数字の差になる。
    .name = 隣り合う数字の差
creek-differ = { creek-differ-clause }
    .on = { creek-differ-so }
    .off = { creek-differ-so }
    .broken = { $first }と{ $second }を共有する{ $high }と{ $low }が両立しない
creek-differ-clause = { $first }と{ $second }を共有する{ $high }と{ $low }は、外側の黒マスの{ $count ->
    [0] 数が等しい
   *[other] 差が{ $count }個になる
}
creek-differ-so = { creek-differ-clause }ので、{ $result }
creek-one-three = 1と3が隣り合うと、間の2マスの黒マスはちょうど1個になる。3の外側は黒マスに、1の外側は白マスになる。
    .name = 1と3の隣接
    .step = 1と3が共有する黒マスは{ $a }か{ $b }の1個だけなので、{ $result }

creek-way-out = 数字のまわりに必要な白マスには、ほかの白マスへの道がいる。
    .name = 数字からの出口
    .step = { $supposed }とすると、分断禁から{ $follows }。すると{ $broken }ので、{ $result }
creek-count-cut = 数字に必要な黒マスで、白マスを分断してはいけない。
    .name = 数字による分断
    .step = { $supposed }とすると、数字から{ $follows }。すると{ $broken }ので、{ $result }
creek-count-clash = ある数字から決まるマスは、そのマスを共有する数字とも合わなければならない。
    .name = 数字どうしの矛盾
    .step = { $supposed }とすると、隣の数字から{ $follows }。すると{ $broken }ので、{ $result }
