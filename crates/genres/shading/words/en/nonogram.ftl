nonogram-notes = A row or column with no numbers has no shaded cells. A 0 stands for no run. `generate --picture` keeps a picture as it is if logic can recover it, and else changes a few pixels.
    .task = A row or column with no numbers, or with a 0, has no shaded cells.
nonogram-hidden-number = { $line } has a `?`, and a Nonogram needs every number
nonogram-blank-picture = the picture has no dark cell at this size

nonogram-runs = Shade some cells. The numbers of a row or column are the lengths of its runs of shaded cells, in order, with at least one unshaded cell between each two.
    .name = the numbers
nonogram-mismatch = the runs of { $line } { $is_lost ->
    [yes] cannot
   *[no] do not yet
} match its numbers
nonogram-line = { $line } must match its numbers
    .broken = the numbers of { $line } no longer fit
nonogram-because = { $reason }
    .on = { $result }: { $reason }
    .off = { $result }: { $reason }

## Techniques

nonogram-overlap = Slide each run as far as it goes both ways. The cells that it covers both times are shaded, and those that no run reaches are not.
    .name = sliding the runs
nonogram-complete = { $line } { $count ->
    [0] has no numbers
    [1] already has its run
   *[other] already has all its runs
}
nonogram-full = { $count ->
    [1] one run fills { $line }
   *[other] the runs of { $line }, one cell apart, fill it exactly
}
nonogram-in-line = in { $line }, { $places }
nonogram-lies-within = the { $length } { $is_fixed ->
    [yes] fits only at
   *[no] lies within
} { $reach }
nonogram-finished = in { $line }, the { $length } at { $run } is complete
nonogram-out-of-reach = no run of { $line } can reach that far

nonogram-narrow-gap = A gap stays unshaded if every run that could reach it is too long for it.
    .name = a gap that is too narrow
nonogram-no-fit = no run of { $line } that could get there fits in a gap of { count }
nonogram-too-long = A cell stays unshaded if shading it would join cells into a longer run than any that can lie there.
    .name = a run that would be too long
nonogram-would-join = shading it would make a run of { $length }, longer than any that can lie there in { $line }
nonogram-which-run = List the runs that a shaded cell could belong to. It grows as far as the shortest must, and it ends where they all do.
    .name = the runs that a shaded cell could belong to
nonogram-owned = in { $line }, { $stretch } belongs to a run of { $lengths }, however that lies
nonogram-whole-line = Go through the ways in which a line's runs can still lie, and mark what they all share.
    .name = every layout of a line
nonogram-every-layout = that is so however the runs of { $line } cover its shaded cells
nonogram-crossing-lines = Before you settle a cell, see what its own line then forces in the lines that cross it. This works best along the frame.
    .name = a look at the crossing lines
    .step = { $result }: otherwise { $follows }, and { $broken }
