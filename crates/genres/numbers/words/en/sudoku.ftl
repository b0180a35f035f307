sudoku-notes = N is 4, 6, 9, 16 or 25; the boxes of a 6x6 are three wide and two high. A `?` is solved like an empty cell. A 9x9 is also read with no header: as 81 characters, nine lines, a boxed grid or spreadsheet cells, with `.` or `0` for a blank.
    .task = N is the number of rows. Boxes are square, except that those of a 6x6 are three cells wide and two high. A `?` is an empty cell.

sudoku-row-length = a row of a Sudoku file has 9 cells, and this one has { $found }
sudoku-row-count = a Sudoku file has 9 rows, and this one has { $found }
sudoku-line-length = a Sudoku on one line has 81 cells, and this has { $found }
sudoku-typo = expected a digit or a blank at r{ $row }c{ $column } of this Sudoku, found { $found }; if it is another genre, write that on a line above it
sudoku-margins-unclear = empty rows or columns leave it open where the { $side }x{ $side } grid starts; delete those around it
sudoku-sizes = a Sudoku is 4x4, 6x6, 9x9, 16x16 or 25x25
sudoku-wrong-size = the size is { $size }, but { sudoku-sizes }
sudoku-choose-size = { sudoku-sizes }; choose one of those sizes

sudoku-filled = Every cell of the N by N grid gets a number from 1 to N.
    .name = cells with one number left
sudoku-boxes = No number occurs twice in a box.
    .name = the boxes
sudoku-box = box { $number }
sudoku-its-box-has = its box has { $all }

## Techniques. A cell sees the others of its row, column and box.

sudoku-naked-single = A cell takes the one number that its row, column and box leave it.
    .name = naked singles
sudoku-hidden-single = A number goes in the one cell of a row, column or box that can still take it.
    .name = hidden singles

sudoku-once-in-each = each row, column and box has one { $value }
sudoku-pointing = If a box can have a number only in one line, the rest of that line cannot have it.
    .name = pointing
sudoku-claiming = If a line can have a number only in one box, the rest of that box cannot have it.
    .name = claiming
sudoku-confined = { $from } must have its { $value } at { $places }, in { $to }

sudoku-turbot = Two rows, columns or boxes each have two places for a number. If a place of one sees a place of the other, one of the far places has the number. Skyscrapers and kites are of this kind.
    .name = a turbot fish
sudoku-turbot-found = { $a } or { $d } is { $value }
    .off = { $first } has its { $value } at { $a } or { $b }, and { $last } at { $c } or { $d }. { $b } sees { $c }, so { $a } or { $d } is { $value }, and { $result }
sudoku-colouring = Where a row, column or box has two places for a number, just one has it. Colour a chain of such pairs by turns: a cell that sees both colours cannot have the number.
    .name = colouring
sudoku-colouring-found = { $start } or { $end } is { $value }
    .off = along { $cells }, each two are the only places for { a-value } in their line or box. So one end is { $value }, and { $result }

sudoku-one-a-cell = each cell has one of its candidates
sudoku-xy-wing = A cell that is X or Y sees one that is X or Z and one that is Y or Z. One of those two is Z, so no cell that sees both is.
    .name = an XY-wing
sudoku-xyz-wing = A cell that is X, Y or Z sees one that is X or Z and one that is Y or Z. One of the three is Z, so no cell that sees them all is.
    .name = an XYZ-wing
sudoku-with-marks = { $cell } ({ $marks })
sudoku-wing-found = { $pivot } is { $marks }, and sees { $a } and { $b }
    .off = { $pivot } ({ $marks }) sees { $a } and { $b }, so one of { $count ->
        [2] those two
       *[other] the three
    } is { $value }, and { $result }

## Jigsaw and Killer

sudoku-jigsaw = The boxes are the outlined regions, whatever their shape.
sudoku-jigsaw-box = the box of { $cell }
sudoku-not-square = the size is { $size }, but the grid must be square, with up to { $largest } cells a side
sudoku-wrong-box = the box of { $cell } has { $found } cells, and needs { $side }

sudoku-killer = No number occurs twice in a dashed cage, and the small number in its corner is their sum.
sudoku-two-sums = the sums at { $first } and { $second } are in one cage
sudoku-cage = the cage at { $cell }
sudoku-summed-cage = the { $sum } cage at { $cell }
sudoku-cage-distinct = No number occurs twice in a dashed cage.
    .name = the cages
sudoku-its-cage-has = its cage has { $all }
sudoku-cage-sum = The numbers of a cage add up to the small number in its corner.
    .name = the cages' sums
sudoku-wrong-sum = { $cage } adds up to { $total }
sudoku-adds-up = { $cage } must reach its sum
sudoku-misses-sum = { $cage } cannot make its sum
    .broken = { $cage } cannot make its sum
sudoku-lacks = { $cage } { $is_begun ->
    [yes] lacks { $left }
   *[no] has one cell
}
    .broken = { $cage } needs { $left } in its last cell, which cannot have it
sudoku-only-way = { $is_begun ->
    [yes] the rest of { $cage }
   *[no] { $cage }
} can only be { $way }
sudoku-rest-takes = { $is_begun ->
    [yes] { $cage } lacks { $left } in { cells }, which takes
   *[no] { $cage } takes
} only { $values }

sudoku-cage-fit = Try the ways to make a cage's sum from the candidates of its cells. A candidate that is in none of them goes.
    .name = the ways to fill a cage
sudoku-rule-of-45 = Each row, column and box of a 9x9 adds up to 45. Set that against the cages there, and the difference is the total of the few cells that are left over inside, or that stick out.
    .name = the rule of 45
sudoku-lines = { $are_rows ->
    [yes] row
   *[no] column
}{ $count ->
    [1] {" "}{ $first }
    [2] s { $first } and { $last }
   *[other] s { $first } to { $last }
}
sudoku-left-over = { $are_inside ->
    [yes] the cages within { $region } take { $caged } of { $whole }, leaving { $sum } for { $named }
   *[no] the cages over { $region } make { $caged }, which is { $sum } over { $whole }, for { $named }
}
sudoku-total-missed = { $lead }
    .broken = { $lead }, which is not met
sudoku-total = { $cells } add up to { $sum }
sudoku-total-grounds = { $is_derived ->
    [yes] { $lead }{ $is_whole ->
        [yes] {""}
       *[no] . That leaves { $left } for { $cells }
    }
   *[no] { $lead } needs { $left } from { $cells }
}
sudoku-total-ways = { $grounds }
    .off = { $grounds }. Only { $ways } fits, so { $result }
    .broken = { $grounds }, which their candidates cannot make
sudoku-cannot-be = { $cell } cannot be { $values }
sudoku-total-pair = { $grounds }
    .off = { $grounds }{ $count ->
        [0] {""}
       *[other] , and { $lacks }
    }, so { $result }
