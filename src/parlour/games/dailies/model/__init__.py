"""A puzzle, and a go at it: its state, commands and events."""
