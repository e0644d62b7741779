"""The owner's console: the door, and the routes behind it."""
