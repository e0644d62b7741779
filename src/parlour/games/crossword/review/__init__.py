"""The look back over a finished crossword: what each guess did, and what it might have done."""
