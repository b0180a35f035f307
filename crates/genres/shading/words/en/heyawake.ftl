heyawake-notes = Rooms may have any shape. A run that leaves a bent room and comes back into it crosses two borders.

heyawake-span = A straight run of unshaded cells crosses at most one room border.
heyawake-long-run = the unshaded run from { $span } crosses two borders
heyawake-needs-shade = { $span } crosses two borders and needs a shaded cell

heyawake-fit = A crowded room has only a few ways to hold its shaded cells apart.
heyawake-few-ways = { room-of } has { ways } to hold { $number } shaded cells apart

heyawake-applet-room = expected a room that fits at { $cell } in the link, such as `2in3x2`
