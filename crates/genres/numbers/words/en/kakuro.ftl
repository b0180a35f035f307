kakuro-notes = `[grid]` includes the clue row above and the clue column on the left, which the size does not count. `#` is a block with no sums. A sum of 0 counts as missing, and a sum with no run is ignored.

kakuro-a-sum = a sum
kakuro-filled = Every white cell gets a digit from 1 to 9.
kakuro-run = the run { $dir ->
    [right] across
   *[down] down
} from { $cell }

kakuro-distinct = No digit occurs twice in a run of white cells, across or down.
kakuro-no-repeat = no digit repeats in { $run }

kakuro-sum = A run adds up to the clue just left of it or just above it.
kakuro-wrong-sum = { $run } adds up to { $total } and needs { $sum }
kakuro-adds-up = { $run } adds up to { $sum } in { cells }
kakuro-adds-up-only = { kakuro-adds-up }, which is only { $ways }
