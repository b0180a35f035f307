### Words that several genres have. A glance gets $supposed, $follows and $broken.

glance-forced-exit = 出口をひとつふさぐと残りの出口が決まり、それがルールに反することがある。
    .name = 残りの出口の先読み
    .step = { $supposed }とすると、つながりを保つために{ $follows }。すると{ $broken }ので、{ $result }
glance-forced-block = 2x2の3マス目が決まると4マス目も決まり、それがほかのルールに反することがある。
    .name = 2x2禁の先読み
    .step = { $supposed }とすると、2x2禁から{ $follows }。すると{ $broken }ので、{ $result }

no-shaded-block = 黒マスは2x2のカタマリにならない。
    .name = 黒マスの2x2禁
