"""Whether a piece of text gives a secret word away."""

import re
from collections.abc import Iterator
from functools import lru_cache

from parlour.words.facts import facts_about

LETTERS = re.compile("[A-Za-z]+")

_SUFFIX_NAMES = """
    ABLE ABLY AGE AL ALLY ANCE ANT ARY ATE ATION DOM ED EE EN ENCE ENT ER ERY ES EST FUL HOOD IAL
    IAN IBLE IC ICAL IFY ING ION ISE ISH ISM IST ITY IVE IZE LESS LIKE LY MENT NESS OR OUS RY S SHIP
    TH TY URE Y
"""
_SUFFIXES = tuple(_SUFFIX_NAMES.split())
_PREFIXES = ("DE", "DIS", "EN", "IL", "IM", "IN", "IR", "MIS", "NON", "PRE", "RE", "UN")
_SHORTEST_STEM = 3
# A stem this long tells even if it is no word: VENGEFUL shows in REVENGE.
_UNMISTAKABLE_STEM = 5


class Secret:
    """An upper-case word that no hint may show, nor its stem, nor a word of its family.

    It errs towards hiding: a hint with a gap too many is better than one that tells.
    """

    def __init__(self, word: str) -> None:
        self._word = word
        self._stems = stems(word)

    def shows_in(self, text: str) -> bool:
        """Whether any word of the text gives the secret away."""
        return any(map(self.is_told_by, LETTERS.findall(text.upper())))

    def is_told_by(self, other: str) -> bool:
        """Whether one upper-case word holds the secret or its stem, or is related to it."""
        return (
            any(stem in other for stem in self._stems)
            or self._starts_like(other)
            or any(stem in self._stems or self._is_made_with(stem) for stem in stems(other))
        )

    def _starts_like(self, other: str) -> bool:
        """DECIDE and DECISION share no stem that is a word, but anyone can see the likeness."""
        telling = 4 if min(len(self._word), len(other)) <= 6 else 5
        return len(other) >= telling and self._word.startswith(other[:telling])

    def _is_made_with(self, part: str) -> bool:
        """SUNLIGHT is made with SUN, but THEME is not made with THE."""
        if len(part) < _SHORTEST_STEM or part == "ING":
            return False
        return any(
            len(rest) >= _SHORTEST_STEM and rest != stem and _is_word(rest)
            for stem in self._stems
            for rest in (stem.removeprefix(part), stem.removesuffix(part))
        )


@lru_cache(maxsize=4096)
def stems(word: str) -> frozenset[str]:
    """The word, its lemma and all that they are built on: UNHAPPILY gives HAPPY and HAPPI."""
    bases: set[str] = set()
    remnants: set[str] = set()
    waiting = [word]
    while waiting:
        if (whole := waiting.pop()) not in bases:
            bases.add(whole)
            if facts := facts_about(whole):
                waiting.append(facts.lemma)
            for remnant, base in _peeled(whole):
                remnants.add(remnant)
                waiting.append(base)
    return frozenset(bases | remnants)


def _peeled(word: str) -> Iterator[tuple[str, str]]:
    """Each way to take one affix off: the letters that are left, and the word they stand for."""
    for suffix in filter(word.endswith, _SUFFIXES):
        stem = word.removesuffix(suffix)
        if len(stem) < 2:
            continue
        respelt = {"I": stem[:-1] + "Y", stem[-2]: stem[:-1]}.get(stem[-1], stem)
        for base in {stem, stem + "E", respelt}:
            if len(base) >= _SHORTEST_STEM and _is_word(base):
                yield stem if len(stem) >= _SHORTEST_STEM else base, base
        if len(stem) >= _UNMISTAKABLE_STEM:
            yield stem, stem
    for prefix in filter(word.startswith, _PREFIXES):
        base = word.removeprefix(prefix)
        if len(base) >= _SHORTEST_STEM and _is_word(base):
            yield base, base


def _is_word(letters: str) -> bool:
    facts = facts_about(letters)
    return facts is not None and facts.part_of_speech is not None
