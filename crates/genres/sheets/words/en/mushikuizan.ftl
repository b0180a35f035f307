mushikuizan-notes = The format, the headers, the size and the interpretations are those of Hukumenzan, except that `*` is a blank and every `x` is a times sign. Blanks are independent of everything.
