numberlink-notes = Cells may stay unused and a path may run beside itself, so a detour through spare cells is another solution. The variant `full`, which puzz.link calls Arukone, has every cell used. A `?` pairs only with a `?`, and a number that occurs four or more times may be paired up in any way.
    .task = A path may run beside itself. Cells may stay unused, unless a rule says otherwise. A `?` pairs only with a `?`.

numberlink-full = The paths use every cell.
numberlink-link = Draw paths through the centres of cells, so that each number is the end of one path. There are no other lines.
    .name = the ends of paths
numberlink-line = Paths do not branch, cross, share a cell or stop in an empty cell.
    .name = the unbroken paths
numberlink-pair = The two ends of a path are equal numbers.
    .name = the matching numbers
numberlink-every-cell = In the variant `full`, the paths use every cell.
    .name = the use of every cell
    .task = The paths use every cell.
numberlink-no-numbers = there are no numbers to link
numberlink-unequal-ends = a path joins the { $first } at { $a } to the { $second } at { $b }

numberlink-is-used = { $subject } { is } on a path
    .not = { $subject } stay{ verb-s } empty
numberlink-needs-partners = there must be numbers, and each must have a partner
numberlink-path-ends = exactly one path ends at the { $clue } at { $cell }
    .on = { $result }: the { $clue } at { $cell } has no other way out
    .off = { $result }: the { $clue } at { $cell } already has its line
    .broken = the { $clue } at { $cell } cannot have exactly one line
numberlink-no-ring = a line cannot close on itself
    .off = { $result }: a line there would close a ring
    .broken = a line closes into a ring
numberlink-runs-on = a path cannot branch or stop at { $point }
    .on = { $lines ->
        [0] { $result }: { $point } is on a path and has only two ways left
       *[other] { $result }: the path at { $point } has no other way on
    }
    .off = { $lines ->
        [0] { $result }: { $point } would be a dead end
       *[other] { $result }: a path already passes through { $point }
    }
    .broken = a path { $lines ->
        [3] branches
        [4] branches
       *[other] comes to a dead end
    } at { $point }
numberlink-must-pass = a path must pass through { $cell }
    .on = { $result }: a path must pass through { $cell }, which has only two ways left
    .broken = no path can pass through { $cell }
numberlink-keeps-apart = no line joins different numbers
    .off = { $result }: a line there would join different numbers
    .broken = a line joins different numbers
numberlink-needs-way = the { $clue } at { $a } needs a way to the { $clue } at { $b }
    .on = { $result }: the { $clue }s at { $a } and { $b } have no other way to meet
    .off = { $result }: a line there would block the only way between the two { $clue }s
    .broken = the two { $clue }s cannot meet

## Techniques

numberlink-alternating-ends = Follow a wall made of the frame and the drawn paths. If the ends of two pairs alternate along it, their paths would have to cross.
    .name = ends that alternate
    .step = { $result }: otherwise { $follows }, and { $broken }
numberlink-cannot-cross = paths do not cross
numberlink-would-cross = the ends of { $a } and { $b } cannot alternate along a wall
    .broken = the ends of { $a } and { $b } alternate along one wall, so their paths would cross
numberlink-in-the-way = Before you settle an edge, check that it does not block the last way between another pair.
    .name = a pair's last way
    .step = { $result }: otherwise { $broken }
numberlink-shut-in = Before you settle an edge, follow the lines that this forces. They must leave each number a way to its partner, and to no other.
    .name = a look ahead for a number shut in
    .step = { $result }: otherwise { $follows }, and { $broken }

## Techniques that assume one solution

numberlink-no-shortcut = If there is only one solution, no path runs beside itself, since it could then take a shortcut.
    .name = no shortcuts (assuming one solution)
numberlink-no-u-turn = with one solution no path makes a U-turn
    .off = assuming one solution, { $result }: a U-turn there could be cut short
    .broken = a path makes a U-turn, and cutting it short would give a second solution
numberlink-never-touches = with one solution no path runs beside itself
numberlink-would-touch = with one solution the path of { $clue } does not run beside itself
    .on = assuming one solution, { $result }: the two ends of { $clue } touch, and any longer way could be cut short
    .off = assuming one solution, { $result }: the path of { $clue } would run beside itself, and could be cut short
    .broken = the path of { $clue } runs beside itself, and cutting it short would give a second solution
numberlink-nested-turns = If there is only one solution, the cell inside a turn is not empty, or the turn could flip into it. So it turns the same way, and so on along the diagonal as far as a number.
    .name = nested turns (assuming one solution)
numberlink-turn-lacks-number = with one solution a turn at { $cell } needs a number on its diagonal
    .off = assuming one solution, { $result }: a turn at { $cell } needs a number on the diagonal inside it
    .broken = the turn at { $cell } has no number on the diagonal inside it, which one solution would need
numberlink-few-turns = with one solution a path turns at { $cell } only toward a number
    .on = assuming one solution, { $result }: any other way through { $cell } turns with no number on its diagonal
    .off = assuming one solution, { $result }: any way through { $cell } turns with no number on its diagonal
    .broken = a path turns at { $cell } with no number on its diagonal, which one solution would need
numberlink-turn-repeats = with one solution a turn at { $cell } repeats as far as { $number }
    .on = assuming one solution, the turn at { $cell } repeats along its diagonal as far as the number at { $number }, or it could flip
    .off = assuming one solution, { $result }: a turn at { $cell } could not repeat along its diagonal as far as { $number }
    .broken = the turn at { $cell } cannot repeat along its diagonal as far as { $number }, which one solution would need
numberlink-no-detour = If there is only one solution, no line can bend into an empty cell. So an empty cell beside a path touches a number, or has four neighbours that all turn away from it.
    .name = no detours (assuming one solution)
numberlink-plain-is-used = with one solution no cell away from the numbers is spare
    .on = assuming one solution, { $result }: away from the numbers, a spare cell would allow a detour
    .off = assuming one solution, { $result }: a path there could make a detour through the empty cells
    .broken = a path can make a detour through empty cells, which would give a second solution
numberlink-would-bend = with one solution no line can bend into an empty { $cell }
    .on = assuming one solution, { $result }: otherwise a line could make a detour through { $cell }
    .off = assuming one solution, { $result }: otherwise a line could make a detour through { $cell }
    .broken = a line can make a detour through the empty { $cell }, which would give a second solution

numberlink-letters = the letters
numberlink-file-option = `passallcell` or `dontpassallcell`
