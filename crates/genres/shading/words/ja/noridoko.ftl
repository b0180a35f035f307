noridoko-notes = このルールは解釈のひとつで、唯一の出典も例題から推定したものである。ドミノは角で接してもよく、ひとつもなくてもよい。数字は視線をさえぎらない。`?` は白マスであることだけを表す。

noridoko-dominoes = 数字のないマスを黒く塗る。どの黒マスも、ちょうどひとつの黒マスと辺で接する。
    .name = ドミノの条件
noridoko-no-partner = { $cell }の黒マスに相方がいない
noridoko-many-partners = { $cell }の黒マスが{ $count }個の黒マスと接している
noridoko-one-partner = { $cell }の黒マスはちょうどひとつの黒マスと接する
    .on = { $cell }の黒マスの相方がほかにないので、{ $result }
    .off = { $cell }の黒マスにはもう相方がいるので、{ $result }
noridoko-crowded = { $cell }の黒マスは相方を2つ持てない
    .off = 複数の黒マスに接しているので、{ $result }
    .broken = { $cell }の黒マスが複数の黒マスと接する
noridoko-lonely = { $cell }の黒マスには相方がいる
    .off = 相方になれるマスがないので、{ $result }
    .broken = { $cell }の黒マスの相方がなくなる

noridoko-fit = ドミノの辺に接するマスはすべて白マスなので、黒マスの相方は限られる。
    .name = ドミノの置き方
noridoko-must-fit = { $cell }のドミノはほかの黒マスと接しない
    .on = { noridoko-must-fit-so }
    .mixed = { noridoko-must-fit-so }
    .off = { $cell }のドミノをどう置いても隣になるので、{ $result }
    .broken = { $cell }のドミノをほかの黒マスから離して置けない
noridoko-must-fit-so = { $cell }のドミノをほかの黒マスから離して置く方法がひとつしかないので、{ $result }
noridoko-no-fit = { $cell }にドミノは置けない
    .off = どの向きのドミノもほかの黒マスに接するので、{ $result }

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
