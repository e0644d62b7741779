"""The dailies on a server: their stored puzzles, starting a go, and how everyone stands."""
