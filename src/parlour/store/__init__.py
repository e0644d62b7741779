"""The database: the log of every room, and what is kept beside it."""
