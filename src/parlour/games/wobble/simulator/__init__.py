"""Whole games between the house and a computer team, played by the real rules."""
