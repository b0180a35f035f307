masyu-notes = In text, `o` is a white pearl and `*` a black one. Each arm of a black pearl is at least two segments long, and may turn where the second ends. A board with no line is not a solution.
