"""Letters & Numbers, in a browser."""
