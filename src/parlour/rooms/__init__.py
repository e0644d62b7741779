"""Rooms: who is at each table, and the path from a command to the log and back."""
