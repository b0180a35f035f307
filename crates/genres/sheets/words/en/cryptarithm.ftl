### What Hukumenzan and Mushikuizan share.

cryptarithm-line = Generate an equation on one line.
cryptarithm-sum = Generate a column sum.
cryptarithm-multiplication = Generate a long multiplication.
cryptarithm-division = Generate a long division.

cryptarithm-filled = Every letter and blank hides one digit.
    .name = the digits that are left
cryptarithm-hides = { $place } hides one digit
    .on = { $result }: no other digit is left for it
    .broken = no digit is left for { $place }
    .because = { $because }, so { $result }
cryptarithm-no-leading-zero = No number begins with 0, except a printed 0 alone.
    .name = no leading zero

cryptarithm-letters = Equal letters hide equal digits, and different letters different digits.
    .name = different letters
cryptarithm-too-many-letters = { $count } letters need different digits
cryptarithm-one-letter = { $uses_all ->
    [yes] exactly
   *[no] at most
} one letter is { $value }
    .on = { $result }: all ten digits are used, and no other letter can be { $value }
    .off = { $result }: another letter is
    .broken = { $uses_all ->
        [yes] there cannot be exactly one letter that is { $value }
       *[no] two letters are { $value }
    }
cryptarithm-blank-differs = a letter and a blank cannot both be { $value }

cryptarithm-arithmetic = Every equation, and every row of a long multiplication or division, is exactly right.
    .name = the columns
cryptarithm-column-candidates = A digit or carry must suit the candidates that are left for the rest of its column.
    .name = the candidates of a column
cryptarithm-right = { $equation } must come out right
    .broken = { $equation } cannot come out right
cryptarithm-wrong = { $equation } is wrong
cryptarithm-remainder-less = the remainder is less than the divisor
    .broken = the remainder is not less than the divisor
cryptarithm-remainder-too-large = the remainder is not less than the divisor
cryptarithm-reads = { $column } reads { $left } = { $right }
    .broken = { $column } would read { $left } = { $right }, which no digits that are left can meet
cryptarithm-plus = { $terms } + { $unknown }
cryptarithm-carry = { $borrows ->
    [yes] borrow
   *[no] carry
}
cryptarithm-own-carry = 10 × its own { cryptarithm-carry }

## Names. JSON uses them as places.

# At the start of a sentence, a small letter on its own would be made a capital.
cryptarithm-letter = { $small ->
    [yes] the letter { $letter }
   *[no] { $letter }
}
cryptarithm-calculation = the calculation
cryptarithm-column = the { sheet-power } column
cryptarithm-column-of = { cryptarithm-column } of { $equation }
cryptarithm-carry-from = the { $borrows ->
    [yes] borrow of
   *[no] carry from
} { $column }
cryptarithm-ordinal = { $number ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
   *[other] { $number }{ cryptarithm-ordinal-ending }
}
cryptarithm-ordinal-ending = { $last_two ->
    [11] th
    [12] th
    [13] th
   *[other] { $last_digit ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    }
}

## Reading and generating

cryptarithm-is-already = { $place } is { $old }
cryptarithm-cannot-be = { $number } cannot be { $text }: { $why }
cryptarithm-expected-digits = expected { count } digit{ s }
cryptarithm-too-many-products = expected at most { count } product{ s }, one for each digit
cryptarithm-ends-under = some rows are left out, so expected this one to end under a digit of { $number }
cryptarithm-a-character = a digit, a letter, a blank or a sign
cryptarithm-nth-number = the { $nth } number
cryptarithm-an-operator = an operator or `=`
cryptarithm-nth-equation = the { $nth } equation
cryptarithm-empty = expected an equation or rows of numbers in [sum]
cryptarithm-one-number = one number in each row of a column layout
cryptarithm-no-result = expected a row with the result
cryptarithm-too-large = the rows times the columns come to over { $max_area }, the limit
cryptarithm-out-of-order = expected this row to end in the column of a later digit than the row before
cryptarithm-left-out = the row that is left out
cryptarithm-nth-row = the { $nth } row
cryptarithm-nth-partial-product = the { $nth } partial product
cryptarithm-nth-product = the { $nth } product
cryptarithm-nth-difference = the { $nth } difference
cryptarithm-nth-subtraction = the { $nth } subtraction
cryptarithm-result = the result
cryptarithm-multiplicand = the multiplicand
cryptarithm-multiplier = the multiplier
cryptarithm-product = the product
cryptarithm-total = the total
cryptarithm-quotient = the quotient
cryptarithm-divisor = the divisor
cryptarithm-dividend = the dividend
cryptarithm-remainder = the remainder
cryptarithm-size = the size counts digits and rows, up to { $largest }; choose a smaller one
cryptarithm-words-need-sums = only sums are made of words; choose the variant `line` or `sum`, or give no words
cryptarithm-no-word-sum = no sum of these words with one solution turned up; give more words
