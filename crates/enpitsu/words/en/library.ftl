## Building

edited-as-text = { $genre } is edited as text
takes-no-wall = { $genre } has no wall at { $place }
takes-no-rooms = { $genre } has no rooms or walls
not-a-header = { $key } is not a header; choose title, author, source, difficulty or comment
not-a-place = { $name } is not a place
off-the-board = { $place } is not on a board of { $size }

## Defining a genre

id-is-taken = { $id } is already the name of a genre
id-is-malformed = a genre's id has small letters, digits and hyphens, and { $id } does not
rule-occurs-twice = two rules have the id { $rule }

## The JSON API

not-a-verb = { $verb } is not a verb
field-is-missing = expected a field `{ $field }`
canonical-has-no-answer = the canonical form leaves the answer out
field-is-wrong = the field `{ $field }` is wrong: { $fault }
puzzle-field-missing = expected a field `puzzle` with a link or the text of a puzzle
in-solution = in `solution`: { $error }
in-marks = in `marks`: { $mark } is not a place and its value
answers-another-puzzle = it answers another puzzle, a { $size } { $genre }
solution-field-is-wrong = expected the text of an answered puzzle, or a list of strings for a genre with no link format
genre-field-missing = expected a field `genre` or `from`
wrong-key = That is not the key of the solution.
key-needs-unique = only a puzzle with exactly one solution has a key
no-solution = The puzzle has no solution.
to-field-is-wrong = expected `link`, `pzprv3`, `penpa`, `tatham` or `text` in the field `to`, found { $found }
puzzle-or-genre-missing = expected a field `puzzle` or `genre`
takes-no-cages = { $genre } has no cages
