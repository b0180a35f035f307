tatebo-yokobo-notes = A bar need not have a number, and cannot have two equal ones. A white `?` or 0 is a bar of any length.
