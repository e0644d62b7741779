"""What each command makes happen, and what happens by itself."""
