## The question

task-opening = Solve this puzzle of the genre { $genre }.
task-rules = Rules:
task-notes = Notes: { $notes }
task-places = The board has { $rows } rows and { $cols } columns. r2c3 is the cell in row 2 and column 3, counted from 1 at the top left. Cells are adjacent, or connected, through their sides only, unless a rule says otherwise.
task-closing = End your reply with the answer alone in a code block. { $form }

## Reading the board

task-grid = {"["}grid] has a token for each cell, and `.` for a cell with no clue.
task-grid-under-margin = {"["}grid] has a token for each cell, and `.` for a cell with no clue. Its first row and first column are a margin outside the board, for clues.
task-grid-in-margin = {"["}grid] has a token for each cell, and `.` for a cell with no clue. Its first and last rows and columns are a margin outside the board, for clues.
task-rooms = {"["}rooms] has a label for each cell. Cells with one label form a room, and the labels mean nothing else.
task-room-numbers = {"["}room-numbers] has a number in one cell of each room that has a number. It is about the whole room, and says nothing of that cell.
task-points = {"["}points] has a token for each point where grid lines meet, from the top left corner of r1c1, and `.` for a point with no clue.
task-walls = {"["}walls] lists given borders, each by the two cells that it separates.
task-edge-clues = {"["}clues] lists clues as place=token. r2c3-r2c4 is the edge between two cells, r2c3n, s, w or e is that side of a cell, and r2c3nw, ne, sw or se is that corner.
task-lines = {"["}rows] has a line of clues for each row, from the top, and [columns] one for each column, from the left.
task-cages = {"["}cages] has a label for each cell of a cage, and [cage-sums] has each cage's sum in one of its cells.
task-outside = {"["}outside] has the clues on each side of the board, from the left or the top, and `.` for none.
task-token = { $name }: { $tokens }

## The form of the answer

task-grid-form = Write { $rows } lines of { $cols } tokens, with spaces between and no margin: { $tokens }.{ $has_blocks ->
    [yes] {" "}Write `#` for a black cell, and for any other that takes nothing.
   *[no] {""}
}
task-shade = `#` for a cell that you shade, and `.` for any other
task-bulb = `*` for a bulb, and `.` for a white cell without one
task-star = `*` for a star, and `.` for any other cell
task-tent = `A` for a tent, and `.` for any other cell
task-stone = `*` for a black circle and `o` for a white one, the given ones too
task-slash = { $may_be_empty ->
    [yes] `\` or `/` for a diagonal, and `.` for a cell without one
   *[no] `\` or `/` for each cell's diagonal
}
task-bar = `|` for an upright stroke, and `-` for a level one
task-triangle = `◣`, `◢`, `◥` or `◤` for the black half of a cell, and `.` for a cell that stays white
task-order = the number of each stone in the order, from 1, and `.` where there is no stone
task-symbol = the digit or letter of each cell
task-number = the number of each cell, the given ones too{ $may_be_empty ->
    [yes] , and `.` for a cell that stays empty
   *[no] {""}
}
task-inside = `#` for a cell inside the loop, and `.` for a cell outside it
task-regions = a label for each cell, such as 1, 2 or 3, the same in all cells of a region and different in different regions
task-bridges = Write a line for each two islands that are joined, with the number of their bridges, as in r1c1-r1c4=2.
task-paths = Lines run between the centres of cells. Write each on a line of its own, as the cells that it passes in order and in either direction, as in r1c1-r1c2-r2c2. If it is a loop, end with its first cell again. Leave out any part beyond the frame.{ $has_shading ->
    [yes] {" "}List the shaded cells on a last line, as in `shaded: r3c1, r4c5`.
   *[no] {""}
}
task-names = List the names of the shaded pieces on one line, with commas between them.
task-numbers = List all { $count } numbers from top to bottom and left to right, any rows of working too, with every digit filled in, on one line and with commas between them.
