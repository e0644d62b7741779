"""Finished games, shown again and reviewed."""
