"""WordNet's database files, as wndb(5) describes them, less the senses that a game cannot use."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FILE_SUFFIXES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
SENSE_KEY_TYPES = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# A synset is labelled offensive by a pointer to one of these usages, or only in its gloss.
OFFENSIVE_USAGE = re.compile(
    r"^(\d{8}) 10 n \w\w (?:ethnic_slur|disparagement|obscenity) ", re.MULTILINE
)
OFFENSIVE_GLOSS = re.compile(
    r"\([^)]*\b(?:offensive|derogatory|slur|vulgar|obscene)\b[^)]*\)"
    r"|\b(?:offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting)"
    r" (?:slang|terms?|names?|words?|reference)\b(?! that)"
)


class Sense(NamedTuple):
    gloss: str
    """What it means, without the examples."""
    topic: int
    """The number of its lexicographer file, as lexnames(5) lists them."""
    uses: int
    """How often it was met in WordNet's tagged corpus."""


class Synset(NamedTuple):
    words: list[str]
    topic: int
    gloss: str


def read_senses(folder: Path, counts_file: str) -> dict[tuple[str, str], list[Sense]]:
    """The senses of each one-word lemma and part of speech, in WordNet's order.

    Proper nouns, slurs and obscenities are left out.
    """
    uses = _read_uses(folder / counts_file)
    offensive = set(OFFENSIVE_USAGE.findall((folder / "data.noun").read_text(encoding="utf-8")))
    senses: dict[tuple[str, str], list[Sense]] = {}
    for part, suffix in FILE_SUFFIXES.items():
        synsets = dict(_read_synsets(folder / f"data.{suffix}", offensive))
        for line in _records(folder / f"index.{suffix}"):
            lemma, _, count, *rest = line.split()
            if not lemma.isalpha():
                continue
            for number, offset in enumerate(rest[-int(count) :], start=1):
                synset = synsets.get(offset)
                # The index is in lower case, but a synset spells a name with its capital.
                if synset and lemma in synset.words:
                    sense = Sense(synset.gloss, synset.topic, uses.get((lemma, part, number), 0))
                    senses.setdefault((lemma, part), []).append(sense)
    return senses


def read_irregulars(folder: Path) -> dict[tuple[str, str], list[str]]:
    """The lemmas of each irregular form and part of speech: `mice` as a noun gives `mouse`."""
    return {
        (form, part): lemmas
        for part, suffix in FILE_SUFFIXES.items()
        for form, *lemmas in map(str.split, _records(folder / f"{suffix}.exc"))
    }


def _records(path: Path) -> list[str]:
    """The lines of a file, without the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[:1].strip()]


def _read_uses(path: Path) -> dict[tuple[str, str, int], int]:
    uses = {}
    for line in _records(path):
        if not line.endswith(" 0"):
            key, *_, number, count = line.split()
            lemma, _, kind = key.partition("%")
            uses[lemma, SENSE_KEY_TYPES[kind[0]], int(number)] = int(count)
    return uses


def _read_synsets(path: Path, offensive: set[str]) -> Iterator[tuple[str, Synset]]:
    for line in _records(path):
        head, _, gloss = line.partition(" | ")
        offset, topic, _, count, *rest = head.split()
        gloss = gloss.partition('"')[0].rstrip(" ;:,(").removesuffix("e.g.").rstrip(" ;:,(")
        # A target of 0000 means that the label is on the whole synset, not on one of its words.
        labels = re.findall(r";u (\d{8}) n (\w\w)", head)
        labelled = {int(word, 16) for usage, word in labels if usage in offensive}
        if gloss and 0 not in labelled and not OFFENSIVE_GLOSS.search(gloss):
            spellings = enumerate(rest[: 2 * int(count, 16) : 2], start=1)
            words = [word.partition("(")[0] for place, word in spellings if place not in labelled]
            yield offset, Synset(words, int(topic), gloss)
