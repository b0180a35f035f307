## Errors

at-position = line { $line }, column { $column }: { $fault }
out-of-budget = time ran out
model-breaks-rule = this is a bug, so there is no verdict: the solver's answer to this { $genre } breaks the rule `{ $rule }` ({ $fault }); please report it, with the puzzle
size-out-of-range = the size is { $width }x{ $height }, but each side must be from 1 to { $limit }
not-a-size = { $text } is not a size such as 10x10
not-a-difficulty = { $name } is not a difficulty; choose easy, medium or hard
not-a-language = { $tag } is not a language that enpitsu has; choose en or ja
not-a-symmetry = { $name } is not a symmetry; choose from { $choices }
not-a-design = { $name } is not a design; choose from { $choices }
symmetry-needs-square = the symmetry `{ $symmetry }` needs a square board, and the size is { $size }
no-such-variant = { $genre } has no variant { $name }{ $count ->
    [0] {""}
   *[other] ; it has { $known }
}
variant-is-needed = such clues or walls need the variant `{ $name }`
no-such-clue = { $genre } has no clue `{ $clue }` at { $place }

## Changing a list of rules

rule-not-in-force = { $genre } has no rule { $rule } to drop; its rules are { $rules }
rule-is-essential = the rule `{ $rule }` says what an answer is, so it cannot be dropped
rule-is-needed = the rule `{ $rule }` cannot be dropped, because `{ $by }` needs it
rule-does-not-suit = the rule `{ $rule }` does not suit { $genre }
rule-lacks-need = the rule `{ $rule }` needs the rule `{ $need }`
rule-unknown = { $rule } is not a rule of the library
rule-cannot-be-added = { $fault }; { $count ->
    [0] no rule can be added to { $genre }
   *[other] you can add { $choices }
}
rule-added-and-dropped = the rule { $rule } is both added and dropped
further-rule = Also: { $rule }
dropped-rule = This rule does not apply: { $rule }

## Generating

side-too-short = { $genre } needs at least { $side } cells a side; choose a larger size
no-clues-without = without the rule `{ $rule }` the clues mean nothing, so no puzzle can be made
takes-no-picture = { $genre } takes no picture
takes-no-words = { $genre } takes no words
no-word-fits = no word has { $least } to { $most } letters; give other words
pixels-make-no-rows = { $pixels } pixels do not make rows of { $width }
ragged-picture = expected { $width } pixels as in the first row, found { $found }
empty-picture = the picture is empty

## Checks

wrong-count = { $subject } has { $found } and needs { $wanted }

## The tokens of each kind of clue

tokens-unknown = `?`
tokens-small-number = `0` to `{ $max }`, `?`
tokens-number = `3`, `12`, `?`
tokens-block = { $numbered ->
    [yes] `#`, `#2`
   *[no] `#`
}
tokens-arrow = `2^`, `2v`, `2<`, `2>`, `?>`, `2*` (no direction)
tokens-pointer = `{ $symbol }2^`, `{ $symbol }2v`, `{ $symbol }2<`, `{ $symbol }2>`
tokens-list = `0` to `{ $max }`, `?`, up to four together as in `1,3` or `1,?,2`
tokens-sums = `12\7` (down, then across), `12\`, `\7`, `\`
tokens-symbol = { $numbered ->
    [yes] `{ $symbol }`, `{ $symbol }3`
   *[no] `{ $symbol }`
}
tokens-label = { $numbered ->
    [yes] `1:3`, `2:` (A with 3, B alone)
   *[no] `1:`, `2:` (A, B)
}
