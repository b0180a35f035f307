### The grammar that every other catalogue leans on. All Japanese catalogues are model-written.
### A clause ends in its plain form, with no full stop, so that it can stand before から, ので and 。

join-and = と
join-facts = し、
join-or = か
join-comma = 、
join-clause = し、
join-comma-and = し、
join-then = 。次に
join-semicolon = 、
join-sentences = {""}

sentence = { $clause }。
verbatim = { $text }
quoted = 「{ $text }」
quoted-start = 「{ $text }…」

count = { $count }
