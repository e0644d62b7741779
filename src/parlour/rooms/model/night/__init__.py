"""The night: a room's finished matches, and the standings and awards that come of them."""
