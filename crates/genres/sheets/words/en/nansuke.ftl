nansuke-notes = {"["}grid] has `.`, `#` and given digits. [numbers] also lists any number that is already in the grid. Every white cell lies in a run of two or more. Interpretation: a leading 0 is kept, and a number that is listed twice is placed twice.
    .task = In [grid], `.` is a white cell, `#` a black one, and a digit is given. A run has two cells or more. [numbers] is the list, with any number that is already in the grid.

nansuke-filled = Each white cell holds a digit.
    .name = the digits that are left

nansuke-pair-off = The runs of white cells, read across and down, are exactly the listed numbers, one each.
    .name = fitting the numbers
nansuke-slot = the slot { sheet-way } from { $cell }
nansuke-wrong-count = the grid has { count } slot{ s } for { $numbers }
nansuke-too-often = { $number } in { $slot } { $allowed ->
    [0] is not listed
   *[other] is placed more often than it is listed
}
nansuke-mismatch = the slots and the numbers differ in count or in length
nansuke-goes = { $number } goes { sheet-way } from { $first }
    .not = { $number } cannot go { sheet-way } from { $first }
nansuke-needs-a-number = { $slot } needs a listed number that fits
    .on = { $result }: no other listed number still fits there
    .broken = no listed number fits { $slot }
nansuke-goes-in = { $number } goes in { count } slot{ s }
    .on = { $result }: it fits in no other slot that is left
    .off = { $result }: it is already placed
    .broken = { $number } cannot fill exactly { count } slot{ s }

nansuke-crossing = A cell can only hold a digit that a number left for its slot has there.
    .name = crossing digits
nansuke-takes-its-digit = { $cell } takes its digit from a number left for { $slot }
    .off = { $result }: no number that still fits { $slot } has such a digit there

## Reading and generating

nansuke-a-cell = `.`, `#` or a digit
nansuke-lone-cell = this white cell has no white neighbour, so it lies in no slot
