"""The dictionary that a game is played with."""


class Lexicon:
    """A set of upper-case words."""
