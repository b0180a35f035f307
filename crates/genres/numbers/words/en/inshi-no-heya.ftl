inshi-no-heya-notes = On an oblong board N is the longer side. A room may have any shape, and may repeat a number in different rows and columns. A room with no clue, or with `?`, may have any product.

inshi-no-heya-filled = Every cell of the N by N grid gets a number from 1 to N.
inshi-no-heya-no-repeat = no number repeats from { $first } to { $last }

inshi-no-heya-product = The numbers in a room multiply to its clue.
inshi-no-heya-wrong-product = { room-of } does not multiply to { $wanted }
inshi-no-heya-multiplies = { room-of } multiplies to { $wanted }

inshi-no-heya-cofactors = A number is ruled out when the factors that would go with it are no longer candidates.
inshi-no-heya-needs-factors = each number of { room-of } needs its other factors
inshi-no-heya-needed-factor = A number that every way of filling a room puts in one line is gone from the rest of that line.
inshi-no-heya-claims = { room-of } needs the { $value } of the { $in_row ->
    [yes] row
   *[no] column
} of { $of }
