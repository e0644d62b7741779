"""Our corrections to WordNet, from the files in `data/reviews/`."""

import re
from collections.abc import Callable, Iterable, Iterator

from wordsources import data_lines
from wordsources.categories import categories_of
from wordsources.grammar import ENDINGS, GRAMMAR_WORDS, Reading

SENSES = "reviews/senses.tsv"
READINGS = "reviews/readings.tsv"

PARTS = {*ENDINGS, *GRAMMAR_WORDS}
WORD = re.compile("[a-z]{2,15}")
GLOSS = re.compile(r"[^\W_][^_]*[^\s_]")


def reviewed_senses() -> dict[tuple[str, str], tuple[str, str]]:
    """The category and gloss that we give to a lemma and part of speech."""

    def is_sound(lemma: str, part: str, category: str, gloss: str) -> bool:
        return part in PARTS and category in categories_of(part) and bool(GLOSS.fullmatch(gloss))

    rows = _rows(SENSES, is_sound, key_columns=2)
    return {(lemma, part): (category, gloss) for lemma, part, category, gloss in rows}


def reviewed_readings() -> dict[str, Reading]:
    """The way that we read a word, where the likeliest by WordNet's counts is not the usual one."""

    def is_sound(word: str, lemma: str, part: str, form: str) -> bool:
        fits = lemma == word if form == "base" else form in ENDINGS.get(part, ())
        return part in PARTS and fits and bool(WORD.fullmatch(lemma))

    return {word: Reading(*rest) for word, *rest in _rows(READINGS, is_sound, key_columns=1)}


def refuse_idle(name: str, idle: Iterable[str]) -> None:
    """Stop if any correction changes nothing, so that the files hold only what matters."""
    if listed := ", ".join(sorted(idle)):
        raise SystemExit(f"These lines of {name} do nothing, so mend or remove them: {listed}")


def _rows(
    name: str, is_sound: Callable[[str, str, str, str], bool], key_columns: int
) -> Iterator[list[str]]:
    last_key: list[str] = []
    for line in data_lines(name):
        row = line.split("\t")
        if len(row) != 4 or not WORD.fullmatch(row[0]) or not is_sound(*row):
            raise SystemExit(f"This line of {name} is malformed: {line!r}")
        if row[:key_columns] <= last_key:
            raise SystemExit(f"This line of {name} is repeated or out of order: {line!r}")
        last_key = row[:key_columns]
        yield row
