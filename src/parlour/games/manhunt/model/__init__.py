"""A manhunt's options, commands, events and state."""
