"""The machine that a server runs on: its networks, its ports, its sleep and its way out."""
