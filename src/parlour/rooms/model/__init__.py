"""A room as pure functions: its state and events, its decisions and its views."""
