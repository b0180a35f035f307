numberlink-notes = Cells may stay unused and a path may run beside itself, so a detour through spare cells is another solution. The variant `full`, which puzz.link calls Arukone, has every cell used. A `?` pairs only with a `?`, and a number that occurs four or more times may be paired up in any way.

numberlink-full = The paths use every cell.
numberlink-link = Draw paths through the centres of cells, so that each number is the end of one path. There are no other lines.
numberlink-line = Paths do not branch, cross, share a cell or stop in an empty cell.
numberlink-pair = The two ends of a path are equal numbers.
numberlink-every-cell = In the variant `full`, the paths use every cell.
numberlink-no-numbers = there are no numbers to link
numberlink-unequal-ends = a path joins the { $first } at { $a } to the { $second } at { $b }
numberlink-no-symmetry = the ends of a Numberlink's paths cannot be made symmetric; choose the symmetry `none`

numberlink-needs-partners = there must be numbers, and each must have a partner
numberlink-path-ends = exactly one path ends at the { $clue } at { $cell }
numberlink-no-ring = a line cannot close on itself
numberlink-runs-on = one path runs on through { $cell }, or none
numberlink-must-pass = a path must pass through { $cell }
numberlink-one-pair = a line at { $edge } belongs to one pair of numbers
numberlink-needs-way = the { $clue } at { $a } needs a way to the { $clue } at { $b }
numberlink-is-on-path = { $subject } { is } on the path of { $clue }
    .not = { $subject } { is } not on the path of { $clue }

numberlink-letters = the letters
numberlink-file-option = `passallcell` or `dontpassallcell`
