### Remarks on the kind of deduction that a propagator made.

part-cut-off = one part is cut off from the rest
only-way-left = only one way is left between two parts
too-little-room = there is too little room
too-little-room-otherwise = there is too little room any other way

group-too-large = joining up would make one too large
group-too-small = one would be shut in with too few cells
group-must-grow = one has no other way to grow
group-complete = one is complete

closes-too-early = a piece must not close too early
loop-complete = the loop is complete

too-few-in-view = too few are left in view
too-few-elsewhere = the other directions hold too few
too-many-in-view = too many are in view
too-many-further = seeing further would make too many
