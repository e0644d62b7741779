"""Real games over real sockets, at a chosen pace, to see what a server can bear."""
