shikaku-notes = A `?` or a 0 is a rectangle of any area.
