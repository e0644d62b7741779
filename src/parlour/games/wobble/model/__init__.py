"""A game's state, the commands that players send, and the events that change it."""
