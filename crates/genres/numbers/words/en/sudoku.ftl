sudoku-notes = N is 4, 6, 9, 16 or 25; the boxes of a 6x6 are three wide and two high. A `?` is solved like an empty cell. A 9x9 is also read with no header: as 81 characters, nine lines, a boxed grid or spreadsheet cells, with `.` or `0` for a blank.

sudoku-line-length = a Sudoku on one line has 81 cells, and this has { $found }
sudoku-typo = expected a digit or a blank at r{ $row }c{ $column } of this Sudoku, found { $found }; if it is another genre, name that with --genre
sudoku-margins-unclear = empty rows or columns leave it open where the { $side }x{ $side } grid starts; delete those around it
sudoku-sizes = a Sudoku is 4x4, 6x6, 9x9, 16x16 or 25x25
sudoku-wrong-size = the size is { $size }, but { sudoku-sizes }
sudoku-choose-size = { sudoku-sizes }; choose one of those sizes

sudoku-filled = Every cell of the N by N grid gets a number from 1 to N.
sudoku-boxes = No number occurs twice in a box.
sudoku-box = box { $number }
sudoku-pointing = A number that a box or a line can hold only where the two meet is gone from the rest of the other.
sudoku-confined = { $from } can have its { $value } only where it meets { $to }
