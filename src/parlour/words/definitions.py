"""What words mean, from WordNet and our corrections. The package's build makes the table."""

import logging
from functools import cache

from msgspec import Struct

from parlour.words.facts import facts_about
from parlour.words.lists import DATA, read_list
from parlour.words.sorted_table import SortedTable

logger = logging.getLogger(__name__)


class Meaning(Struct, frozen=True):
    """One sense of a word."""

    category: str
    """Its broad kind, such as "animal". Empty for a little word such as IF."""
    gloss: str


def meanings(word: str) -> list[Meaning]:
    """Up to three senses of an upper-case word's lemma, the likeliest first.

    An everyday word has only the one that was reviewed.
    None is a proper noun or a slur, or shows a blocked word, and a blocked word has none.
    """
    facts = facts_about(word)
    if facts is None or word in read_list("blocked"):
        return []
    return [
        Meaning(kind, gloss)
        for part_of_speech, kind, gloss in _table().rows(facts.lemma)
        if part_of_speech == facts.part_of_speech
    ]


def definition(word: str) -> str | None:
    """The likeliest meaning of an upper-case word. An inflection has its lemma's."""
    return next((meaning.gloss for meaning in meanings(word)), None)


def category(word: str) -> str | None:
    """The broad kind of an upper-case word's likeliest meaning, such as "animal"."""
    return next((meaning.category or None for meaning in meanings(word)), None)


@cache
def _table() -> SortedTable:
    try:
        return SortedTable((DATA / "definitions.tsv").read_bytes())
    except FileNotFoundError:
        logger.warning("Playing without definitions. Run scripts/build to make them.")
        return SortedTable(b"")
