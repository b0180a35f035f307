### Techniques that several genres have. A glance gets $supposed, $follows and $broken.

glance-neighbours = A shaded cell unshades all its neighbours, so a cell is unshaded if that alone would break a rule.
    .name = a look at the neighbours
    .step = { $result }: shading it would unshade its neighbours, and then { $broken }

glance-escape = A shaded cell lengthens a diagonal chain, and the cells that would then close the chain may be needed by a clue.
    .name = a look along the diagonal chain
    .step = { $result }: otherwise, as shaded cells neither touch nor cut the board, { $follows }, and { $broken }

glance-view-cut = The cells that end a number's view must not cut the unshaded cells in two.
    .name = a view that would cut the board
    .step = { $result }: otherwise, for the numbers to see the right amount, { $follows }, which cuts the unshaded cells in two
glance-view-clash = The cells that one view takes or ends at may leave a number, the same or another, seeing too much or too little.
    .name = views that would clash
    .step = { $result }: otherwise, for the numbers to see the right amount, { $follows }, and then { $broken }

shared-line = Two numbers that see each other see the same line, so the smaller limits how far the larger can look along it.
    .name = two numbers in a line
view-is-limited = the { $number } at { $cell } can see only as far as { $rivals } would allow
    .off = { $result }: the { $number } at { $cell } needs { them }, since a longer view elsewhere would be too much for { $rivals }
    .broken = the { $number } at { $cell } cannot see enough without showing too much to { $rivals }
