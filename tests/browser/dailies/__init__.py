"""The dailies, in a browser."""
