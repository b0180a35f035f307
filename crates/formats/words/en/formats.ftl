## Any input

input-too-long = the puzzle has { $bytes } bytes, and the limit is { $max_input }
input-empty = the input is empty
second-link = a second link, where one puzzle was expected
input-unrecognised = { $start } starts no link, pzprv3 file or puzzle text; if this is a bare grid, write its genre on a line above it
expected = expected { $expected }, found { $found }
genre-not-here = { $name } is a puzz.link genre that enpitsu does not have
genre-misspelt = { $name } is not a genre; did you mean `{ $id }`?
genre-unknown = { $name } is not a genre; `enpitsu genres` lists the genres
extra-rules = the { $form ->
    [link] link
    [file] file
   *[text] puzzle
} is marked `v:`: its author added rules that it does not hold, so only the standard rules are used

## Grids with no header

bare-grid-has-no-rooms = { $genre } has rooms, which a bare grid cannot show; add a [rooms] section
title-passed-over = line { $line }: { $text } is passed over as a title

## Text puzzles

one-of-the-sections = one of the sections { $names }
section-has-no-rows = {"["}{ $name }] has no rows
a-row-of-cells = a row of cells
ragged-grid = expected { $width } cells as in the first row, found { $found }
second-section = a second [{ $name }] section
too-many-headers = one header too many: { $key }
section-missing = expected a [{ $name }] section
no-variant = no variant for { $genre }
header-changes-nothing = line { $line }: the header `{ $key }` does not change the rules of { $genre }
section-wrong-size = expected [{ $name }] to be { $wanted }, found { $found }
a-place-and-clue = a place and its clue, as in `r1c1-r1c2=o`
a-place = a place such as `r1c1-r1c2`
no-deep-margin = { $genre } has no lists of clues for its rows and columns
too-many-for-line = { $line } has room for { numbers }, and this lists { $found }
genre-has-no-rooms = { $genre } has no rooms or walls
an-inner-edge = an inner edge such as `r1c1-r1c2`
an-answer-token = `.`, `-`, `#` or a number
a-mark = a place on the board, as in `r1c1-r1c2` or `r1c1-r1c2=0`

## Links

link-lacks-side = expected the { $side ->
    [width] width
   *[height] height
} in the link, found { $found }
nothing = nothing
expected-in-link = expected { $expected } in the link, found { $found }
a-digit = a base-{ $radix } digit
link-ends-in-number = the link ends in the middle of a number
a-number-below = { $what }, which is below { $limit },
link-of-other-site = this is a link of another site, { $site }; enpitsu reads the links of puzz.link and its mirrors, and of Penpa+
no-link-format = { $genre } has no link format
link-flag-unknown = the link's flag `{ $flag }` is not known for { $name }, so any rule that it adds is not used
link-cut-short = the link seems cut short, so the rest of the board is read as empty
link-runs-on = the link has { $rest } after the end of the board, which is ignored
a-number-or-gap = a number or a gap
an-arrow-or-gap = an arrow or a gap

## pzprv3 files

file-ends-early = the file ends where { $what } was expected
a-row-of = a row of { $what }
entries-in-row = { $count } entries in this row of { $what }
a-version = a version number
the-genre = the genre
no-file-format = { $genre } has no pzprv3 format
row-count = the number of rows
column-count = the number of columns
file-runs-on = the file goes on at line { $number }, after the end of the board; that part is ignored
file-info-unread = the file's `info:` is not JSON, so its author and source are not read: { $fault }
an-entry-for = an entry for { $what }
a-flag = a flag
the-number-of-rooms = the number of rooms
the-numbers = the numbers
the-shading = the shading
the-arrows = the arrows
the-answer = the answer
the-lines = the lines
the-ice = the ice
the-borders = the borders
the-room-borders = the room borders
the-working-marks = the working marks
the-rooms = the rooms
the-sums = the sums

## Writing. $format is `link`, `file`, `penpa` or `id`.

format = { $format ->
    [link] a link
    [penpa] a Penpa+ link
    [id] a game id
   *[file] a pzprv3 file
}
cannot-hold = { format } cannot hold { $what }; use the text format
does-not-hold = { format } does not hold { $what }
this-puzzle = this puzzle ({ $error })
some-marks = some marks of the answer
the-clue-at = the clue `{ $clue }` at { $place }
inner-walls = walls that lie inside a room
the-variant = the variant `{ $name }`
the-header = the { $key }

## Variations

genre-is-a-variant = { $name } is a variant and not a genre; name `{ $id }`, and give the puzzle the header `variant: { $variant }`
rules-need-text = this header changes the rules, so it needs a puzzle in the text format, which starts with its genre; `convert --to text` writes one
genre-has-no-outside = { $genre } has no clues outside the board
genre-has-no-cages = { $genre } has no cages
numbers-are-cage-sums = the small numbers of { $genre } are the sums of cages; put them in [cage-sums]
a-side-once = { $sides }, each at most once
outside-wrong-length = expected { $wanted } entries after `{ $side }:`, found { $found }
sum-in-no-cage = the sum at { $cell } is in no cage
the-rule = the rule `{ $id }`
the-lack-of = the dropping of `{ $id }`

## Penpa+

link-is-shortened = a shortened link of { $site } holds no puzzle; open it in a browser, and give the long link that it leads to
genre-not-named = this { $form ->
    [penpa] Penpa+ link
   *[id] game id
} does not say what its genre is{ $count ->
    [0] , and fits none that enpitsu has
   *[other] ; it fits these, the likeliest first: { $genres }
}
penpa-damaged = this Penpa+ link is cut short or damaged; copy the whole of it again
penpa-too-large = this Penpa+ link unpacks to more than the limit of { $max_input } bytes
penpa-too-many-marks = this Penpa+ drawing has more than the limit of { $most } marks
penpa-too-old = this link is in the oldest format of Penpa; open it in Penpa+, and share it again from there
penpa-not-square = this Penpa+ grid is of the type { $grid }, and enpitsu has only grids of square cells
penpa-lacks = this Penpa+ link is damaged: its { $what ->
    [size] size
    [cells] list of cells
   *[clues] drawing
} cannot be read
penpa-needs-board = { $genre } cannot be read from a drawing; use the text format
penpa-unused = { $what } at { $named }{ $more ->
    [0] {""}
   *[other] , and at { $more } more places,
} means nothing in { $genre } and is left out; if it is a clue, the puzzle has other rules
penpa-more-unused = { $count } more marks mean nothing here, and are left out
penpa-text = the text { $text }
penpa-shape = the symbol { $shape }
penpa-mark = the { $kind ->
    [shading] shading
    [circle] circle
    [arrows] arrow
    [direction] arrow
    [split] split cell
    [cage] cage
    [hole] gap in the board
    [thermo] thermometer
    [nobulbthermo] grey line
    [candidates] set of candidates
    [polygon] polygon
   *[line] line
}
penpa-tag-differs = the title says { $genre } and the tag says { $tagged }, so it is read as { $genre } unless you name another
penpa-tag-unknown = the tag { $tag } may mean other rules; only those of { $genre } are used
penpa-title-qualifies = the title { $title } may mean other rules; only those of { $genre } are used
penpa-turned = Penpa+ shows this drawing turned or mirrored, and it is read as it was before that
penpa-has-no-check = the link has no answer check, which needs the puzzle's one solution

## Game ids

id-is-a-seed = this is a random seed, which only the game itself can turn into a puzzle; give its game id, which has a colon
game-not-here = { $name } is not a game that enpitsu has a genre for
genre-has-no-game = { $genre } is not in Simon Tatham's collection, so it has no game ids
id-does-not-fit = { $in_parameters ->
    [yes] { $text } are not parameters under which the game `{ $game }` is { $genre }
   *[no] { $text } does not describe a board of that size in the game `{ $game }`
}
these-clues = these clues
