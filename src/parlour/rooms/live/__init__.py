"""Rooms in memory: the path from a command to the log, and back to every screen."""
