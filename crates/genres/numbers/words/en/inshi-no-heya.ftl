inshi-no-heya-notes = On an oblong board N is the longer side. A room may have any shape, and may repeat a number in different rows and columns. A room with no clue, or with `?`, may have any product.

inshi-no-heya-filled = Every cell of the N by N grid gets a number from 1 to N.
    .name = cells with one number left
inshi-no-heya-last-cell = { $line } needs { a-value }
    .on = { $result }: it is the last empty cell of { $line }, which lacks { a-value }
    .broken = { $line } is full, and has no { $value }
inshi-no-heya-last-place = { $line } needs { a-value }
    .on = { $result }: every other place for { a-value } in { $line } is ruled out by { $causes }
    .broken = every place for { a-value } in { $line } is ruled out by { $causes }
inshi-no-heya-by-products = its room's product
inshi-no-heya-by-twins = the { $value }{ s } at { $twins }
inshi-no-heya-by-steps = the earlier steps at { $cells }

inshi-no-heya-product = The numbers in a room multiply to its clue.
    .name = the rooms' products
inshi-no-heya-wrong-product = { room-of } does not multiply to { $wanted }
inshi-no-heya-multiplies = { room-of } multiplies to { $wanted }
    .on = { $result }: { room-of } cannot make { $wanted } otherwise
    .off = { $result }: { room-of } could not then make { $wanted }
    .broken = { room-of } cannot make { $wanted }

## What a room allows one of its cells

inshi-no-heya-alone = the { $wanted } is a room of one cell
inshi-no-heya-last-factor = the room of { $cell } has { $so_far } so far and must make { $wanted }
inshi-no-heya-allows = making { $rest } in { cells } leaves { $cell } only { $values }
inshi-no-heya-cannot-make = the room cannot make { $wanted }

inshi-no-heya-cofactors = A number is ruled out when the factors that would go with it are no longer candidates.
    .name = missing factors
inshi-no-heya-needs-factors = each number of { room-of } needs its other factors
inshi-no-heya-needed-factor = A number that every way of filling a room puts in one line is gone from the rest of that line.
    .name = a factor that a room needs
inshi-no-heya-claims = { room-of } needs the { $value } of { $line }
    .off = { $result }: every way to make the { $wanted } at { $cell } uses the { $value } of { $line }
