"""Which plays and guesses are legal, what they score, and the aids that follow from them."""
