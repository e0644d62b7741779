"""The night: its standings, its finale and its page."""
