"""What words mean, from WordNet and our corrections. The package's build makes the table."""

import logging
import re
from functools import cache

from msgspec import Struct

from parlour.words.derivatives import derivations
from parlour.words.facts import facts_about
from parlour.words.lexicon import EVERYDAY, standard_lexicon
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
    return _senses(facts.lemma, facts.part_of_speech)


def definition(word: str) -> str | None:
    """The likeliest meaning of an upper-case word. An inflection has its lemma's.

    A regular derivative with none on file is explained by its root: UNEATEN is "not eaten".
    """
    return next((meaning.gloss for meaning in meanings(word)), None) or _by_its_root(word)


def category(word: str) -> str | None:
    """The broad kind of an upper-case word's likeliest meaning, such as "animal"."""
    return next((meaning.category or None for meaning in meanings(word)), None)


def _by_its_root(word: str) -> str | None:
    lexicon, barred = standard_lexicon(), read_list("not-derived")
    if not lexicon.is_showable(word) or word in barred:
        return None
    for root, part_of_speech, wording in derivations(word, lexicon):
        if senses := _senses(root, part_of_speech):
            gloss = senses[0].gloss
            named = (root, *wording.upper().split())
            if not (barred.isdisjoint(named) and all(map(lexicon.is_showable, named))):
                return None
            if not wording or lexicon.tier(root) <= EVERYDAY:
                return wording or gloss
            return f"{wording} ({root.lower()}: {_first_clause(gloss)})"
    return None


def _first_clause(gloss: str) -> str:
    return re.sub(r"\s*\([^)]*\)", "", gloss).partition(";")[0].strip()


def _senses(lemma: str, part_of_speech: str | None) -> list[Meaning]:
    rows = _table().rows(lemma)
    return [Meaning(kind, gloss) for part, kind, gloss in rows if part == part_of_speech]


@cache
def _table() -> SortedTable:
    try:
        return SortedTable((DATA / "definitions.tsv").read_bytes())
    except FileNotFoundError:
        logger.warning("Playing without definitions. Run scripts/build to make them.")
        return SortedTable(b"")
