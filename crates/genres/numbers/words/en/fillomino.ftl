fillomino-notes = A region may hold several givens or none, and may be larger than every given. An answer may be numbers, borders or both.
