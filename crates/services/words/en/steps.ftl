### The frames of steps and passages. Rules and facts bring their own clauses.

reason-so-result = { $reason }, so { $result }
can-no-longer-hold = { $reason }, which can no longer hold
cannot-follow = { $clause }, which is not possible
step-by-trial = No short argument is left. Trial and error shows that { $result }.

## Reasons

rule-with-remark = { $rule } ({ $remark })
pattern-applies = { $name } applies at { $place }
no-other-way = the clues leave no other way
nothing-else-fits = nothing else still fits
the-clue = the clue { $clue } at { $place }
the-entry = { $place }
and-more = { $count } more
so-on = so on

## Suppositions. $broken is a clause that says what is wrong, and $follows lists what the $count links between add.

suppose = Suppose { $facts }.
link = { $is_first ->
    [yes] Then { $clause }.
   *[no] { CAPITAL($clause) }.
}
supposition-fails = But now { $broken }.
step-by-chain = { $chain } So { $result }.
step-or-else = { CAPITAL($result) }, for otherwise { $broken }.
step-by-outline = Suppose { $supposed }. Then { $follows }. But now { $broken }, so { $result }.
step-by-long-chain = Suppose { $supposed }. After { $count } forced steps, { $broken }. So { $result }.

## What a step is called, where it has no technique

the-rule = the rule `{ $id }`
name-together = { $names } together
name-supposition = a supposition
name-trial = trial and error
name-writing = the clues themselves

## Passages. $turn only varies the wording.

paragraph = { $sentences }
start-with = Start with { $place }.
look-at = { $is_start ->
    [yes] Start { $part ->
        [middle] in
       *[other] at
    } { part-of-board }.
   *[no] { $turn ->
        [0] Now look at { part-of-board }.
       *[other] Turn to { part-of-board }.
    }
}
part-of-board = the { $part ->
    [top-left] top left
    [top] top
    [top-right] top right
    [left] left
    [right] right
    [bottom-left] bottom left
    [bottom] bottom
    [bottom-right] bottom right
   *[middle] middle
}
technique-at = { $name } at { $places }
use-again = As before, use { $uses }.
routine-likewise = Likewise, { $facts }.
routine-facts = Then { $facts }, by { $by }.
routine-notes = More notes follow from { $by }.
routine-to-the-end = The rest is routine, using { $by }.
routine = { $turn ->
    [0] From there, { units } { follow } from { $by }.
   *[other] Routine steps settle { units }, using { $by }.
}
routine-as-before = { $turn ->
    [0] { CAPITAL(units) } { follow } in the usual way.
    [1] That settles { units }.
   *[other] Routine gives { units }.
}
follow = { $count ->
    [1] follows
   *[other] follow
}
units = { count } more { $unit ->
    [cells] cell
    [edges] edge
   *[places] place
}{ s }

## What several solutions share

shown-by-clues = The clues alone show that { $facts }.
shown-by-trial = Trial and error shows that { $facts }.
stays-empty = { $place } stays empty

## Faults

steps-lose-solution = this is a bug, so there is no verdict: the steps break a rule, though this { $genre } has a solution; please report it, with the puzzle
