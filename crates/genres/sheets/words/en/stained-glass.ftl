stained-glass-notes = Each piece is wholly shaded or wholly unshaded, and one that no circle touches can go either way. [pieces] has a polygon on each line, as `name: x,y x,y x,y`, and lines with one name form one piece; or [grid] has labelled cells. [circles] has lines of `black:`, `white:` or `gray:` with points. Coordinates are decimals of up to 12 digits before the point and 24 after, and are compared exactly. Interpretation: a circle touches a piece when its centre is on a corner, on an edge or inside; a piece counts once, and the outside is no piece. The key of a row of polygons is the number of shaded pieces on its middle line.
    .task = Shade whole pieces. A line of [pieces] has a piece's name and the x,y corners of its polygon; lines with one name form one piece. If there is a [grid] instead, cells with one label form a piece, and 0,0 is its top left corner. [circles] has the x,y centres of the circles of each colour. A circle touches a piece when its centre is on a corner, on an edge or inside. The outside is no piece.

stained-glass-black = More than half of the pieces that a black circle touches are shaded.
    .name = the black circles
stained-glass-white = Fewer than half of the pieces that a white circle touches are shaded.
    .name = the white circles
stained-glass-gray = Exactly half of the pieces that a gray circle touches are shaded.
    .name = the gray circles

stained-glass-piece = piece { $name }
stained-glass-point = the point { $at }
stained-glass-unknown-spot = an unknown spot
stained-glass-circle = the { $colour ->
    [black] black
    [white] white
   *[gray] gray
} circle at { $at }
stained-glass-wrong-share = { $found ->
    [black] more than half
    [white] fewer than half
   *[gray] half
} of the pieces at { stained-glass-circle } are shaded
stained-glass-share = { stained-glass-circle } has { $colour ->
    [black] at least { $least }
    [white] at most { $most }
   *[gray] exactly half
} of its { count } piece{ s } shaded
    .on = { $result }: { stained-glass-circle } has just enough pieces left to shade
    .off = { $result }: { stained-glass-circle } can take no more shaded pieces
    .broken = { stained-glass-circle } cannot have { $colour ->
        [black] more than
        [white] fewer than
       *[gray] exactly
    } half of its pieces shaded

## Reading and generating

stained-glass-a-point = a point such as `1.5,2`, with at most { $whole_digits } digits before a point and { $decimals } after
stained-glass-a-polygon = a name, `:` and the corners of a polygon
stained-glass-three-corners = a name, `:` and at least three corners
stained-glass-no-polygon = expected a polygon in [pieces]
stained-glass-two-layouts = expected [pieces] or [grid], found both
stained-glass-circles = `black:`, `white:` or `gray:` and points
stained-glass-a-colour = `black`, `white` or `gray`
stained-glass-too-much-overlap = too many circles and pieces overlap to be matched up
stained-glass-a-touching-circle = a circle that touches a piece
stained-glass-no-such-piece = no piece is named { $name }
stained-glass-partly-shaded = { $piece } is only partly shaded
