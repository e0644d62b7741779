"""How a round gets its tiles: picked, typed in, or made of a word pack."""
