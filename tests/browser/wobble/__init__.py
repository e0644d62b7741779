"""Wobble Mysteries, in a browser."""
