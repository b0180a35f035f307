akari-notes = A black cell with no number may have any number of bulbs beside it.
