"""A crossword's state, the commands and events that change it, and what is known of it."""
