"""What words mean, from WordNet. The table is made when the package is built."""

import logging
from functools import cache

from msgspec import Struct

from parlour.words.facts import facts_about
from parlour.words.lists import DATA, read_list
from parlour.words.sorted_table import SortedTable

logger = logging.getLogger(__name__)

# WordNet's lexicographer files, by number, in plain words.
CATEGORIES = {
    0: "description",
    1: "description",
    2: "how, when or where",
    3: "general term",
    4: "action",
    5: "animal",
    6: "man-made thing",
    7: "quality",
    8: "body part",
    9: "idea",
    10: "communication",
    11: "event",
    12: "feeling",
    13: "food or drink",
    14: "group",
    15: "place",
    16: "motive",
    17: "natural feature",
    18: "person",
    19: "force of nature",
    20: "plant",
    21: "money or property",
    22: "process",
    23: "amount",
    24: "relationship",
    25: "shape",
    26: "condition",
    27: "substance",
    28: "time",
    29: "bodily action",
    30: "change",
    31: "thinking",
    32: "communication",
    33: "competing",
    34: "eating or using",
    35: "physical action",
    36: "making",
    37: "feeling",
    38: "movement",
    39: "the senses",
    40: "having or giving",
    41: "social action",
    42: "state of being",
    43: "weather or light",
    44: "description",
}


class Meaning(Struct, frozen=True):
    """One sense of a word."""

    category: str
    gloss: str


def meanings(word: str) -> list[Meaning]:
    """Up to three senses of an upper-case word's lemma, the likeliest first.

    None is a proper noun or a slur, or shows a blocked word, and a blocked word has none.
    """
    facts = facts_about(word)
    if facts is None or word in read_list("blocked"):
        return []
    return [
        Meaning(CATEGORIES[int(topic)], gloss)
        for part_of_speech, topic, gloss in _table().rows(facts.lemma)
        if part_of_speech == facts.part_of_speech
    ]


def definition(word: str) -> str | None:
    """The likeliest meaning of an upper-case word. An inflection has its lemma's.

    Little words such as IF have a gloss of our own, but no `meanings`, and so no hints.
    """
    glosses = [meaning.gloss for meaning in meanings(word)]
    return next(iter(glosses or [gloss for (gloss,) in _own_glosses().rows(word)]), None)


def category(word: str) -> str | None:
    """The broad kind of an upper-case word's likeliest meaning, such as "animal"."""
    return next((meaning.category for meaning in meanings(word)), None)


@cache
def _table() -> SortedTable:
    try:
        return SortedTable((DATA / "definitions.tsv").read_bytes())
    except FileNotFoundError:
        logger.warning("Playing without definitions. Run scripts/build to make them.")
        return SortedTable(b"")


@cache
def _own_glosses() -> SortedTable:
    return SortedTable((DATA / "glosses.tsv").read_bytes())
