gokigen-notes = The diagonals need not be connected, and the frame is no part of a loop. A `?` says nothing.
