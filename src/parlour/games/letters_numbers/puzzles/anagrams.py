"""Finding the words that some letters make."""

import re
from itertools import combinations

from parlour.errors import RuleError
from parlour.games.letters_numbers.puzzles.letters import SHORTEST_WORD, TILES
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon


def best_words(letters: str, lexicon: Lexicon | None = None) -> list[str]:
    """The longest words that the letters make, in upper case and commonest first.

    Blocked and sensitive words are passed over. Raises `RuleError` unless there are one to nine
    letters from A to Z, in either case; spaces are ignored.

    >>> best_words("GYHDNOEUR")
    ['GREYHOUND']
    """
    tiles = "".join(letters.split()) if isinstance(letters, str) else ""
    if not re.fullmatch(f"[A-Za-z]{{1,{TILES}}}", tiles):
        raise RuleError("bad_letters", f"Give from 1 to {TILES} letters, each from A to Z.")
    lexicon = standard_lexicon() if lexicon is None else lexicon
    for length in range(len(tiles), SHORTEST_WORD - 1, -1):
        if words := showable_words(tiles.upper(), length, lexicon):
            return words
    return []


def best_everyday_word(letters: str, lexicon: Lexicon) -> str | None:
    """The longest everyday word that some of the letters make, and of those the commonest."""
    for length in range(len(letters), SHORTEST_WORD - 1, -1):
        words = showable_words(letters, length, lexicon)
        if words and lexicon.tier(words[0]) <= EVERYDAY:
            return words[0]
    return None


def showable_words(letters: str, length: int, lexicon: Lexicon) -> list[str]:
    """The showable words of one length that some of the letters make, commonest first."""
    index = anagram_index(lexicon, length)
    keys = set(map("".join, combinations(sorted(letters), length)))
    words = (word for key in keys for word in index.get(key, "").split())
    return sorted(filter(lexicon.is_showable, words), key=lexicon.rank)


def anagrams(letters: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Every playable word, showable or not, that uses exactly these letters."""
    key = sorted(letters)
    if len(key) > TILES:
        alike = (word for word in lexicon.of_length(len(key)) if not word.strip(letters))
        return tuple(word for word in alike if sorted(word) == key)
    return tuple(anagram_index(lexicon, len(key)).get("".join(key), "").split())


def anagram_index(lexicon: Lexicon, length: int) -> dict[str, str]:
    """The words of one length by their sorted letters. Built on first use, then kept.

    Anagrams are parted by spaces, since a tuple for each key would make garbage collection slow.
    """
    return lexicon.derived(_build_index, length)


def index_anagrams(lexicon: Lexicon) -> None:
    """Build every index that a round will ask for."""
    for length in range(SHORTEST_WORD, TILES + 1):
        anagram_index(lexicon, length)


def _build_index(lexicon: Lexicon, length: int) -> dict[str, str]:
    index: dict[str, str] = {}
    for word in lexicon.of_length(length):
        key = "".join(sorted(word))
        index[key] = f"{index[key]} {word}" if key in index else word
    return index
