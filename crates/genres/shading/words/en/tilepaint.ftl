tilepaint-notes = A count may be missing. A clue cell inside the grid belongs to no tile. puzz.link misreads a count of 16 or more above the grid when it comes in a link, but not in a pzprv3 file.
