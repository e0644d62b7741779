"""The race as anybody may see it, and the crossword as one squad does."""
