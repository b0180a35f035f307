makkuro-notes = {"["}grid] has `.` and `#`, and labels on every cell that starts an entry or on none. Without labels the entries are numbered row by row, or column by column under the header `numbering: columns`. [across] or [ヨコ] and [down] or [タテ] have a clue on each line, in English or Japanese, such as `3. 1/4 of 2 down` or `3. タテ2の4分の1`. Arithmetic is exact, and brackets nest at most 100 deep. Interpretations: an unknown is a whole number from 1 to 9999; two unknowns, or two entries, may be equal; an entry may have no clue.
    .task = In [grid], `#` is a black cell and every other cell is white. A number there is not a digit of the answer: it names the entries that start in its cell. Each clue follows the name of its entry, and `5 across` in a clue is the value of that entry. An unknown is a whole number from 1 to 9999. An entry may have no clue.
makkuro-japanese = Generate the clues in Japanese.

makkuro-filled = Each white cell holds a digit. A run of two or more, across or down, is an entry.
    .name = the digits that are left
makkuro-no-leading-zero = No entry begins with 0.
    .name = no leading zero
makkuro-entry = { $label } { sheet-way }
makkuro-heading = { $japanese ->
    [yes] { $across ->
        [yes] ヨコ
       *[no] タテ
    }
   *[no] { CAPITAL(sheet-way) }
}

makkuro-clue = An entry equals the value of its clue, which may name other entries, and unknowns that have one value throughout.
    .name = the clues
makkuro-equals = { $entry } is { $text }
    .broken = { $entry } cannot be { $text }
makkuro-differs = { $entry } is not { $text }
makkuro-unknown = { $unknown } is a whole number from 1 to { $most }
makkuro-no-choice = no choice of { $unknowns } fits all the clues

## Reading and generating

makkuro-no-such-entry = the grid has no entry { $label } { sheet-way }
makkuro-a-token = an entry, a number, an unknown or an operator
makkuro-a-cell = `.`, `#` or the label of an entry
makkuro-no-label-here = `.`, since no entry starts here and numbers are labels
makkuro-second-label = a second label { $label }
makkuro-a-label-here = a label, since an entry starts here and others have one
makkuro-lone-cell = this white cell has no white neighbour, so it lies in no entry
makkuro-a-line = a number, `.` and a clue
makkuro-a-label = the label of an entry for [{ $name }]
makkuro-second-clue = a second clue for { $entry }
