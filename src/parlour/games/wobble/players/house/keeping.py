"""What the tiles left on a rack are worth to the next word."""

from parlour.games.crossword.search.finder import Play
from parlour.games.crossword.tiles import BLANK, VOWELS, LetterPoints
from parlour.games.crossword.views.shapes import EMPTY

# On the scale of the fiendish house's other weights, and fitted with them.
_BLANK = 1.2
_FOUR_POINTER = 0.12
_DEAD_WEIGHT = -0.25
_DUPLICATE = -0.7
_NO_VOWEL = -0.2
_SPARE_VOWEL = -0.12
_NO_SCORER = -0.25
_ONE_SCORER = -0.15

_SCORERS = range(2, 5)
"""The points of the tiles that make a word worth laying, and are still easy to hide."""


def kept_after(play: Play, rack: str) -> str:
    """The tiles that a play leaves on the rack."""
    for letter, there in zip(play.text, play.slot.pattern, strict=True):
        if there == EMPTY:
            rack = rack.replace(BLANK if letter.islower() else letter, "", 1)
    return rack


def keeping_worth(tiles: str, letter_points: LetterPoints) -> float:
    """How much keeping these tiles helps the next word, or hinders it."""
    letters = tiles.replace(BLANK, "")
    points = [letter_points[letter] for letter in letters]
    vowels, scorers = sum(map(letters.count, VOWELS)), sum([each in _SCORERS for each in points])
    return (
        _BLANK * tiles.count(BLANK)
        + _FOUR_POINTER * points.count(4)
        + _DEAD_WEIGHT * sum([each > 5 for each in points])
        + _DUPLICATE * (len(letters) - len(set(letters)))
        + _NO_VOWEL * (vowels == 0)
        + _SPARE_VOWEL * max(vowels - 2, 0)
        + _NO_SCORER * (scorers == 0)
        + _ONE_SCORER * (scorers <= 1)
    )
