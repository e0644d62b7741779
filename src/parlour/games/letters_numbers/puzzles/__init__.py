"""The tiles of each kind of round, how an answer is read, and how the best is found."""
