
outside-clue = { $line }の{ $dir ->
    [down] 上
    [up] 下
    [right] 左
   *[left] 右
}の{ $clue }
