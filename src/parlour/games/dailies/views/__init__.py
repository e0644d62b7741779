"""What the detective is shown of a go."""
