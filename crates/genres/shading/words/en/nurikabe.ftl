nurikabe-notes = A `?` is an island of any area. Islands may meet at corners.
