heyawake-notes = Rooms may have any shape. A run that leaves a bent room and comes back into it crosses two borders.
