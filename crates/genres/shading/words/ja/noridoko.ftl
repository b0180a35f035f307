noridoko-notes = このルールは解釈のひとつで、唯一の出典も例題から推定したものである。ドミノは角で接してもよく、ひとつもなくてもよい。数字は視線をさえぎらない。`?` は白マスであることだけを表す。
    .task = ドミノは角で接してもよく、ひとつもなくてもよい。数字は視線をさえぎらない。`?` は白マスであることだけを表す。

noridoko-dominoes = 数字のないマスを黒く塗る。どの黒マスも、ちょうどひとつの黒マスと辺で接する。
    .name = ドミノの条件

noridoko-domino-view = ドミノとそのまわりの白マスは、数字と両立しなければならない。
    .name = ドミノと数字
    .step = { $supposed }とすると、ドミノの条件から{ $follows }。すると{ $broken }ので、{ $result }
noridoko-domino-cut = 黒マスに必要な相方で、白マスを分断してはいけない。
    .name = ドミノによる分断
    .step = { noridoko-domino-view.step }
noridoko-view-domino = 数字の視線を止める黒マスは、どれもドミノにならなければならない。
    .name = 視線止めとドミノ
    .step = { $supposed }とすると、視線をドミノで止めるために{ $follows }。すると{ $broken }ので、{ $result }

noridoko-a-cell = `.` か数字
noridoko-row-count = 答えは{ rows }のはずが、{ $found }行です
noridoko-wrong-row = 答えの{ $number }行目には `#` と `.` が{ $width }個必要です
