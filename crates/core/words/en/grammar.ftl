### The grammar that every other catalogue leans on.

join-and = {" and "}
join-facts = {" and "}
join-or = {" or "}
join-comma = {", "}
join-clause = {", "}
join-comma-and = {", and "}
join-then = {", then "}
join-semicolon = {"; "}
join-sentences = {" "}

sentence = { CAPITAL($clause) }.
verbatim = { $text }
quoted = `{ $text }`
quoted-start = `{ $text }…`

# For an entry with $count: "no", "one", … "nine", "10".
count = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
# For an entry with $count: the ending of a regular noun.
s = { $count ->
    [1] {""}
   *[other] s
}
# For a fact, whose $subjects is how many places it speaks of.
is = { $subjects ->
    [1] is
   *[other] are
}
does = { $subjects ->
    [1] does
   *[other] do
}
has = { $subjects ->
    [1] has
   *[other] have
}
# For a fact: the ending of a regular verb.
verb-s = { $subjects ->
    [1] s
   *[other] {""}
}
# For a step, whose $subjects is how many places it settles.
it = { $subjects ->
    [1] it
   *[other] they
}
them = { $subjects ->
    [1] it
   *[other] them
}
