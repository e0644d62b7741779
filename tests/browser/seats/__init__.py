"""Seats and the host, as a table meets them."""
