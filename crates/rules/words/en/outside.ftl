
outside-clue = the { $clue } { $dir ->
    [down] above
    [up] below
    [right] left of
   *[left] right of
} { $line }
