"""What the tiles left on a rack are worth to the next word."""

from parlour.games.wobble.crossword.views import EMPTY
from parlour.games.wobble.house.plays import Play
from parlour.games.wobble.tiles import BLANK, POINTS, VOWELS

# On the scale of the fiendish house's other weights, and fitted with them.
_BLANK = 0.95
_POINT_IN_HAND = 0.04
_DEAD_WEIGHT = 0.12
_DUPLICATE = 0.35
_IMBALANCE = 0.15
_LONE_Q = 1.0

_VOWEL_SHARE = 0.4


def kept_after(play: Play, rack: str) -> str:
    """The tiles that a play leaves on the rack."""
    for letter, there in zip(play.text, play.slot.pattern, strict=True):
        if there == EMPTY:
            rack = rack.replace(BLANK if letter.islower() else letter, "", 1)
    return rack


def keeping_worth(tiles: str) -> float:
    """Blanks and cheap scorers are good to keep; dear ones, doubles, a glut and a lone Q not."""
    letters = tiles.replace(BLANK, "")
    vowels = sum(letter in VOWELS for letter in letters)
    return (
        _BLANK * tiles.count(BLANK)
        + _POINT_IN_HAND * sum(POINTS[letter] for letter in letters)
        - _DEAD_WEIGHT * sum(max(POINTS[letter] - 3, 0) for letter in letters)
        - _DUPLICATE * (len(letters) - len(set(letters)))
        - _IMBALANCE * abs(vowels - _VOWEL_SHARE * len(letters))
        - _LONE_Q * ("Q" in letters and "U" not in letters)
    )
