yajisan-kazusan-notes = A shaded clue may be true or false, and other arrows count it. A `?` or a number with no arrow says nothing.
