"""Who is in a room: getting in, holding a seat, being there, and hosting."""
