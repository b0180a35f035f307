shikaku-notes = A `?` or a 0 is a rectangle of any area.

shikaku-area = A number is the area of its rectangle.
    .name = the numbers' areas
shikaku-wrong-area = the region of the { $area } at { $cell } has { cells }
