"""Reading the tiles that a host has typed in, to play along with a broadcast."""

import re
import unicodedata
from collections import Counter

from parlour.errors import RuleError
from parlour.games.letters_numbers.model.commands import SetTiles
from parlour.games.letters_numbers.model.events import ConundrumDealt, TilesSet
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import letters, numbers
from parlour.games.letters_numbers.puzzles.anagrams import anagrams
from parlour.words.lexicon import Lexicon

_TARGETS = range(100, 1000)
"""Television has been known to ask for 100."""


def read_tiles(
    state: State, round_: Round, typed: SetTiles, lexicon: Lexicon
) -> TilesSet | ConundrumDealt:
    """Raises `RuleError`, with the cause, unless they would make a round of this kind."""
    if round_.kind == "numbers":
        return TilesSet(numbers=_numbers(typed.numbers), target=_target(typed.target))
    tiles = _letters(typed.letters)
    if round_.kind == "conundrum":
        return _conundrum(tiles, lexicon)
    vowels = letters.count("vowel", tiles)
    _require_enough(vowels, letters.FEWEST_VOWELS, "vowels")
    _require_enough(len(tiles) - vowels, state.options.fewest_consonants, "consonants")
    return TilesSet(letters=tiles)


def _letters(typed: str) -> str:
    tiles = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", typed)).upper()
    if stray := re.search("[^A-Z]", tiles):
        raise _refusal(f"{stray[0]!r} is not a letter from A to Z.")
    if len(tiles) != letters.TILES:
        raise _refusal(f"The round needs {letters.TILES} letters, and that is {len(tiles)}.")
    return tiles


def _require_enough(count: int, fewest: int, sounds: str) -> None:
    if count < fewest:
        raise _refusal(f"The round needs at least {fewest} {sounds}, and that has {count}.")


def _conundrum(scramble: str, lexicon: Lexicon) -> ConundrumDealt:
    words = anagrams(scramble, lexicon)
    solutions = [word for word in words if word != scramble]
    if shown := min(filter(lexicon.is_showable, solutions), key=lexicon.rank, default=None):
        return ConundrumDealt(shown, scramble, tuple(word for word in solutions if word != shown))
    if scramble in words:
        raise _refusal("That is a word already. Type it scrambled.")
    raise _refusal("Those letters make no nine-letter word that the game can show. Check them.")


def _numbers(tiles: tuple[int, ...]) -> tuple[int, ...]:
    if len(tiles) != numbers.TILES:
        raise _refusal(f"The round needs {numbers.TILES} numbers, and that is {len(tiles)}.")
    stock = numbers.PILES["large"] + numbers.PILES["small"]
    for tile in Counter(tiles) - stock:
        if not stock[tile]:
            raise _refusal(f"There is no {tile} tile. They are 1 to 10, 25, 50, 75 and 100.")
        many = stock[tile] > 1
        raise _refusal(f"There are only two {tile}s." if many else f"There is only one {tile}.")
    return tiles


def _target(target: int | None) -> int:
    if target is None or target not in _TARGETS:
        raise _refusal(f"The target must be from {_TARGETS[0]} to {_TARGETS[-1]}.")
    return target


def _refusal(why: str) -> RuleError:
    return RuleError("bad_tiles", why)
