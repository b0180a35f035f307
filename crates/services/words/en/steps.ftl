### The frames of steps. Rules and facts bring their own clauses.

link = { CAPITAL($reason) }, so { $result }.
link-follows-on = Now { $reason }, so { $result }.
suppose = Suppose { $facts }.
supposition-fails = But { $reason }: that cannot be.
contradiction = { CAPITAL($reason) }: that cannot be.
step-by-chain = { $chain } So { $conclusion }.
step-by-long-chain = { $first } { $count } steps follow. { $last } So { $conclusion }.
step-by-trial = No short argument is left. Trial and error shows that { $conclusion }.

## Reasons

rule-with-remark = { $rule } ({ $remark })
given-places = given { $places }
many-places = what is known of { $count } places from { $first } to { $last }
no-other-way = the clues leave no other way
marks-ruled-out = { $marks } because of { $cause }
rest-ruled-out = every other possibility is ruled out by { $cause }
places-with-rule = { $places } ({ $rule })
the-clues = the clues
the-clue = the clue { $clue } at { $place }
the-entry = { $place }

## What several solutions share

shown-by-clues = The clues alone show that { $facts }.
shown-by-trial = Trial and error shows that { $facts }.
stays-empty = { $place } stays empty
so-on = so on
