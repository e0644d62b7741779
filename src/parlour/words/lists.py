"""The lists of words that ship in the package: one word a line, with `#` before a comment."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal

ListName = Literal[
    "also-names",
    "blocked",
    "code-fragments",
    "extra-words",
    "not-conundrums",
    "not-derived",
    "not-echoes",
    "not-everyday",
    "not-words",
    "regional",
    "sensitive",
]

DATA = files("parlour.words") / "data"


@cache
def read_list(name: ListName) -> frozenset[str]:
    """The entries of one of the project's own lists, in upper case."""
    return frozenset(_entries("lists", name))


def read_tier(tier: int) -> list[str]:
    """The standard words of exactly this tier, commonest first, in upper case."""
    return _entries("tiers", str(tier))


def _entries(folder: str, name: str) -> list[str]:
    with (DATA / folder / f"{name}.txt").open(encoding="utf-8") as lines:
        return [word for line in lines if (word := line.strip().upper()) and word[0] != "#"]


def alphabetical(words: Iterable[str]) -> list[str]:
    """Each once. Sorted in small groups, since one long sort would hold up every other thread."""
    groups = defaultdict(set)
    for word in words:
        groups[word[:2]].add(word)
    return [word for start in sorted(groups) for word in sorted(groups[start])]
