"""Zyzzyva's lists for studying anagrams. An *alphagram* is a word's letters, sorted."""

import re
from collections.abc import Iterator
from itertools import islice

from parlour.words.importing.source import Item

_LINE = re.compile(r"^.*\S.*", re.MULTILINE)
_CAPITALS = re.compile(r"(?<![A-Za-z])[A-Z]{2,}(?![A-Za-z])")
_QUESTION = re.compile(r"Q: *[A-Z?]+\s*$")
_TWO_COLUMNS = re.compile(r"([A-Z]{2,})[\s,;]+(?:[a-z]*\s+)?·?([A-Z]{2,})(?![A-Za-z])")
_HOOKED = re.compile(r"(?:[a-z][#$+]?)*\t·?[A-Z]{2,}[·#$+]*(?:\t|$)")
_SAMPLE_LINES = 200


def read_study_list(text: str) -> Iterator[Item] | None:
    """The answers, if it has questions too, or has hooks (in lower case) before its words."""
    sample = [line[0] for line in islice(_LINE.finditer(text), _SAMPLE_LINES)]
    is_quiz = any(map(_QUESTION.match, sample)) and any(each.startswith("A:") for each in sample)
    opening = [each for each in sample if each[0].isalpha()]
    is_hooked = sum(bool(_HOOKED.match(each)) for each in sample) > 0.9 * len(sample)
    if is_quiz or sum(map(_is_pair, opening)) > len(opening) / 2 or (is_hooked and _hooks(sample)):
        return _answers(text)
    return None


def is_alphagram(word: str) -> bool:
    return list(word) == sorted(word)


def _hooks(sample: list[str]) -> bool:
    """Hooks are in alphabetical order, as few words are."""
    fronts = (re.sub("[^a-z]", "", each.partition("\t")[0]) for each in sample)
    return all(map(is_alphagram, fronts))


def _is_pair(line: str) -> bool:
    pair = _TWO_COLUMNS.match(line)
    return pair is not None and list(pair[1]) == sorted(pair[2])


def _answers(text: str) -> Iterator[Item]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip() and not _QUESTION.match(line):
            words = _CAPITALS.findall(line)[_is_pair(line) :]
            is_answer = bool(words) and not line.startswith("#") and not _is_title(line)
            yield Item(f"line {number}", line, words[0] if is_answer else None)


def _is_title(line: str) -> bool:
    return bool(re.match(r"[A-Z][a-z]|[A-Z]{2,} [A-Za-z]", line)) and not _is_pair(line)
