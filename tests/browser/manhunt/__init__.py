"""Manhunt in a browser."""
