"""The grammar and sound of words. These are the same in every lexicon, and load on first use."""

from functools import cache
from typing import Literal, cast

from msgspec import Struct

from parlour.words.lists import DATA
from parlour.words.sorted_table import SortedTable

Form = Literal["base", "plural", "present", "past", "continuous", "comparative", "superlative"]

_COLUMNS = 9


class Sound(Struct, frozen=True):
    """How a word is said in its likeliest reading. Keys match only if they do in both accents."""

    syllables: tuple[int, ...]
    """One count, or two if speakers differ, as they do over EVERY."""
    onset: str
    """The consonant before the rhyme, if any. RIGHT and WRITE share it, so they make no rhyme."""
    rhyme_key: str
    """The sounds from the last stressed vowel on. Empty if the accents part ways, as in BALLET."""
    opening: tuple[str, ...]
    """Its first few sounds, as far as the accents agree."""
    varies: bool
    """Whether it can be said in another way, as READ and TOMATO can."""


class Facts(Struct, frozen=True):
    """What is known of a word, read in its likeliest way: SAW is the past of the verb SEE."""

    lemma: str
    part_of_speech: str | None
    form: Form
    plural: bool
    """Whether any reading of it is a plural noun, even if the likeliest is not."""
    sound: Sound | None


def facts_about(word: str) -> Facts | None:
    """The facts about an upper-case word, or None if there are none."""
    row = next(_table().rows(word), None)
    return None if row is None else _facts(word, row)


def _facts(word: str, row: list[str]) -> Facts:
    row += [""] * (_COLUMNS - len(row))
    lemma, part, form, plural, *sound = row
    return Facts(
        lemma=lemma or word,
        part_of_speech=part or None,
        form=cast(Form, form or "base"),
        plural=bool(plural),
        sound=_sound(*sound) if any(sound) else None,
    )


def _sound(syllables: str, onset: str, rhyme_key: str, opening: str, varies: str) -> Sound:
    counts = tuple(map(int, syllables.split()))
    return Sound(counts, onset, rhyme_key, tuple(opening.split()), bool(varies))


@cache
def _table() -> SortedTable:
    return SortedTable((DATA / "facts.tsv").read_bytes())
