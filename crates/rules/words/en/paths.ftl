line-is-ring = the line through { $cell } closes on itself

is-drawn = { $subject } { is } drawn
    .not = { $subject } { is } crossed out

is-travelled-up = { $subject } run{ verb-s } up
    .not = { $subject } cannot run up
is-travelled-down = { $subject } run{ verb-s } down
    .not = { $subject } cannot run down
is-travelled-left = { $subject } run{ verb-s } left
    .not = { $subject } cannot run left
is-travelled-right = { $subject } run{ verb-s } right
    .not = { $subject } cannot run right
line-runs = the line runs { $runs }
run-from = from { $from } { $is_long ->
    [yes] along
   *[no] to
} { $rest }
more-runs = { count } more stretch{ $count ->
    [1] {""}
   *[other] es
}
edges-crossed-out = { count } other edges are crossed out

line-passes-once = a line that enters { $cell } also leaves it
line-passes = { $state ->
        [passed] a line already passes through { $cell }
        [entered] a line already enters { $cell }
        [left] a line already leaves { $cell }
       *[other] { line-passes-once }
    }
    .on = { $result }: { $state ->
        [passed] it runs on through { $cell }
        [left] { $cell } has no other way in
       *[other] { $cell } has no other way on
    }{ $is_narrow ->
        [yes] {""}
       *[no] , as { $others } cannot run that way
    }
    .off = { $result }: { $state ->
        [passed] a line already passes through { $cell }
        [entered] { it } could only be a second way into { $cell }
        [left] { it } could only be a second way out of { $cell }
        [dead-end] { $cell } would be a dead end
       *[other] the line could not both enter and leave { $cell }
    }
    .mixed = { $result }: one line enters { $cell } and one leaves
    .broken = { $state ->
        [branched] the line branches at { $cell }
        [entered-twice] two lines meet head-on at { $cell }
        [left-twice] two lines leave { $cell }
       *[other] the line cannot both enter and leave { $cell }
    }
