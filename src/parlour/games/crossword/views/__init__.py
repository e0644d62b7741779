"""A crossword as anybody may see it."""
