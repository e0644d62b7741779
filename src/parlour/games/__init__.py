"""The rules of every game: pure functions over immutable state."""
