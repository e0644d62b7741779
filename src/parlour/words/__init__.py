"""The words that the games are played with."""
