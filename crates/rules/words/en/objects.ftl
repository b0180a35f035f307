### Objects that never touch. $object is `star` or `tent`.

object = { $object ->
    [star] star
   *[tent] tent
}
objects = { count } { object }{ s }
stars = { count } star{ s }
tents = { count } tent{ s }
has-star = { $subject } get{ verb-s } a star
    .not = { $subject } { is } empty
has-tent = { $subject } get{ verb-s } a tent
    .not = { $subject } { is } grass
lines-from-to = { $is_row ->
    [yes] rows
   *[no] columns
} { $first } { $width ->
    [2] and
   *[other] to
} { $last }
pair-of-lines = the strip of { $band }

no-contact = No two objects touch, not even at a corner.
    .name = the no-touching rule
objects-touch = the { object }s at { $a } and { $b } touch
objects-never-touch = no { object } touches the one at { $cell }
    .off = { $result }: { it } touch{ $subjects ->
        [1] es
       *[other] {""}
    } the { object } at { $cell }
    .broken = the { object }s at { $cell } and { $subject } touch

line-quota = Each row and each column has as many stars as the number above the board.
    .name = the stars of each line
room-quota = So has each room.
    .name = the stars of each room
margin-count = A number is how many tents its row or column has.
    .name = the numbers
area-has-objects = { $area } has { objects }
    .on = { $result }: { $area } has just enough cells left for its { objects }
    .off = { $count ->
        [0] { $result }: { $area } has no { object }s
       *[other] { $result }: { $area } already has its { objects }
    }
    .broken = { $area } has { $is_over ->
        [yes] more than
       *[no] too few cells left for
    } { objects }
totals-differ = there are as many rows as columns and as rooms
    .broken = the rows, the columns and the rooms differ in number, so they cannot hold the same stars

## Techniques

packing = The objects that a line or a room still needs must fit without touching. A cell is filled if they cannot fit without it, and is empty if it would crowd them out.
    .name = a tight fit
two-lines = A 2x2 block holds at most one object. So two adjacent lines that need as many as they have blocks get one in each.
    .name = 2x2 blocks along two lines
still-wanted = the { $count ->
    [1] { object }
   *[other] { objects }
} that it still needs
area-needs-room = { $area } must fit { still-wanted }
    .on = { $result }: { $area } has no other way to fit { still-wanted }
    .off = { $result }: a { object } there would leave { $area } no space for { still-wanted }
    .broken = { $area } has no space for { still-wanted }

rooms-and-lines = If some rooms must supply all the stars of a few lines, other rooms have none there. If those lines need all that the rooms can give, the rooms have none elsewhere.
    .name = counting rooms against lines
lines-are-supplied = the lines get no more and no less than they need
suppliers = { $is_listed ->
    [yes] the { $object ->
        [star] room{ s } of
       *[tent] tree{ s } at
    } { $cells }
   *[no] { count } { $object ->
        [star] rooms
       *[tent] trees
    }
}
all-objects = { $count ->
    [1] the one { object }
    [2] both { object }s
   *[other] all { objects }
}
band-is-used-up = { $suppliers } must put { objects } in { $band }
    .off = { $result }: { $suppliers } must supply { all-objects } of { $band }
    .broken = { $suppliers } must put more than { objects } in { $band }
band-needs-all = only { $suppliers } can supply { $band }
    .off = { $result }: only { $suppliers } can supply { $band }, with no { object } to spare
    .broken = { $band } cannot get { objects }
