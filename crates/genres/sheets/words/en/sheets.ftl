### What several genres of the family say.

sheet-kana = Generate with kana in place of Latin letters.
sheet-needs-a-digit = { $cell } needs a digit
    .on = { $result }: no other digit is left for it
    .broken = no digit is left for { $cell }
    .because = { $because }, so { $result }
# For an entry with $across.
sheet-way = { $across ->
    [yes] across
   *[no] down
}
# For an entry with $power, the power of ten of a digit or a column.
sheet-power = { $power ->
    [0] units
    [1] tens
    [2] hundreds
    [3] thousands
    [4] ten-thousands
    [5] hundred-thousands
    [6] millions
   *[other] 10^{ $power }
}
sheet-digit-of = the { sheet-power } digit of { $number }
sheet-begins-with-zero = { $number } begins with 0
sheet-no-leading-zero = { $number } cannot begin with 0
    .broken = { $number } begins with 0

## Reading and generating

sheet-line-ends = expected { $expected }, found the end of the line
sheet-an-operator-or-end = an operator or the end of the line
sheet-an-operator-or-bracket = an operator or `)`
sheet-a-number-or-bracket = a number or `(`
sheet-too-deep = brackets are nested over { $max_depth } deep, which is the limit
sheet-too-long = {"["}{ $name }] has over { $limit } characters, the limit
sheet-wrong-count = expected { $wanted }, found { $found }
sheet-wrong-row = expected { $wanted } in row { $number }, found { $found }
sheet-misfit = { $cell } cannot hold { $token }
sheet-a-number = a number
sheet-no-words = expected a word in [words]
