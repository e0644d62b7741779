"""What each command does in a go, and what happens by itself."""
