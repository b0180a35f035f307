kurotto-notes = A block counts once for a circle, however many sides they share. A `?` is a circle with no number, which is only an unshaded cell. A block need not touch a circle.

kurotto-sum = Shade cells, but no circle. A number is the total size of the blocks of shaded cells that share a side with its circle.
    .name = the circles' numbers
kurotto-too-many = the blocks at the { $number } at { $cell } have too many cells
kurotto-too-few = the blocks at the { $number } at { $cell } have { cells }
kurotto-is-full = the blocks at the { $number } at { $cell } have no cell too many
    .off = { $number ->
        [0] { $result }: the 0 at { $cell } touches no block
       *[other] { $result }: the { $number } at { $cell } already has all its cells
    }
    .broken = the { $number } at { $cell } has too many cells
kurotto-takes-all = the { $number } at { $cell } needs all the cells that it can reach
    .on = { $result }: the { $number } at { $cell } can reach just enough cells
    .broken = the { $number } at { $cell } cannot reach enough cells
kurotto-must-grow = the { $number } at { $cell } must reach enough cells
    .on = { $result }: the { $number } at { $cell } cannot reach enough cells without { them }
    .broken = the { $number } at { $cell } cannot reach enough cells
kurotto-joins-too-many = the { $number } at { $cell } must not be joined to too many cells
    .off = { $result }: { it } would join too many shaded cells to the { $number } at { $cell }
    .broken = the { $number } at { $cell } has too many cells

kurotto-last-cells = A number that lacks only a few cells can be completed in few ways. A cell that borders them all is unshaded, as is the diagonal between a number's last two exits.
    .name = a number's last cells
kurotto-lacks = the { $number } at { $cell } lacks { cells }
    .on = { $result }: every way to give the { $number } at { $cell } its last { kurotto-lacking } takes { them }
    .off = { $result }: wherever the { $number } at { $cell } gets its last { kurotto-lacking }, { it } will border a finished block
    .mixed = { $result }: every way to give the { $number } at { $cell } its last { kurotto-lacking } agrees on { them }
    .broken = the { $number } at { $cell } cannot get exactly { cells } more
kurotto-lacking = { $count ->
    [1] cell
   *[other] { cells }
}

kurotto-smaller-neighbour = A block that touches two circles counts for both. So a small number limits what a large one can take on that side.
    .name = a smaller number nearby
kurotto-minds-rivals = the { $number } at { $cell } must not overfill { $rivals }
    .on = { kurotto-minds-rivals-so }
    .off = { kurotto-minds-rivals-so }
    .broken = the { $number } at { $cell } cannot be completed without overfilling { $rivals }
kurotto-minds-rivals-so = { $result }: otherwise completing the { $number } at { $cell } would overfill { $rivals }

kurotto-knock-on = The cells that one number takes or closes off may leave another with too many or too few.
    .name = one number against another
    .step = { $result }: otherwise, for the numbers to come out right, { $follows }, and { $broken }
