"""Practice: endless rounds of one kind, among which the words that were missed come back."""
