"""Figures as a player reads them."""

_SMALL = dict(enumerate(("one", "two", "three", "four", "five", "six"), start=1))


def in_words(number: int) -> str:
    """A small number spelt out, and any other in digits."""
    return _SMALL.get(number, str(number))


def counted(number: int, noun: str) -> str:
    """A number of things: "1 point", "2 points"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
