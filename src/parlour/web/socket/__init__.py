"""A room's WebSocket: reading its frames, and sending it answers and views."""
