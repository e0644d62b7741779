"""Reading a host's own word list, in any of the forms that such lists come in."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import ascii_uppercase

from msgspec import Struct

from parlour.words.list_columns import WORD_LABELS, later_word_column, read_column
from parlour.words.list_lines import read_lines
from parlour.words.list_text import WordListError, read_text

__all__ = ["MAX_BYTES", "WordList", "WordListError", "read_word_list"]

MAX_BYTES = 64 * 2**20

_PLAYABLE = re.compile("[A-Za-z]{2,15}")
_JSON_OPENING = re.compile(r'(?:\s*+(?:#|//|```).*+)*+\s*+(?=[\[{]\s*["\[\]{}])')
_ALL_ON_ONE_LINE = re.compile(r"\s*+[A-Za-z]++(?:[ \t,;]++[A-Za-z]++){19,}+[\s,;]*+")
_LIST_KEYS = ("words", "wordlist", "entries", "dictionary", "data")
_EXAMPLES = 5

# Where in the file ("line 3"), what stood there, and the word that it gives, if any.
Item = tuple[str, str, str | None]


class WordList(Struct, frozen=True):
    """The words of a file, and what a host should know about the reading of it."""

    words: tuple[str, ...]
    """In upper case and alphabetical order, each once."""
    skipped: int
    """The lines or JSON items that gave no word. Blank lines and repeats are not counted."""
    skipped_examples: tuple[str, ...]
    """The first few of them, safe to print: "line 1: 'Club words'"."""
    warnings: tuple[str, ...]


def read_word_list(path: Path, max_bytes: int = MAX_BYTES) -> WordList:
    """Read the words of 2–15 letters from a text, CSV or JSON file, dropping their accents.

    Raises `WordListError`, naming the cause, if the file is missing, unreadable, binary, empty,
    larger than `max_bytes`, broken JSON or CSV, or holds no words.
    """
    text = read_text(path, max_bytes)
    if opening := _JSON_OPENING.match(text):
        # Comments and code fences go, but their lines stay, so that an error names the right one.
        document = "\n" * opening[0].count("\n") + text[opening.end() :].rstrip("`\n ")
        items = _json_items(path, document)
    else:
        items = _line_items(path, _unaccented(text))
    words: set[str] = set()
    skipped = 0
    examples: list[str] = []
    for place, content, word in items:
        if word and _PLAYABLE.fullmatch(word):
            words.add(word.upper())
        else:
            skipped += 1
            if len(examples) < _EXAMPLES:
                examples.append(f"{place}: {content.strip()[:60]!r}")
    if not words:
        seen = f" It starts with {examples[0]}." if examples else ""
        raise WordListError(f"{path} has no words of 2 to 15 letters, A to Z.{seen}")
    return WordList(
        tuple(sorted(words)), skipped, tuple(examples), tuple(_warnings(words, skipped))
    )


def _warnings(words: set[str], skipped: int) -> Iterator[str]:
    if missing := sorted(set(ascii_uppercase) - {word[0] for word in words}):
        yield f"The list may be cut short: no word starts with {', '.join(missing)}."
    if skipped > max(_EXAMPLES, len(words) / 4):
        yield "Much of the file was skipped. Each line should start with a word of 2 to 15 letters."


def _line_items(path: Path, text: str) -> Iterator[Item]:
    if _ALL_ON_ONE_LINE.fullmatch(text):
        yield from (("line 1", word, word) for word in re.findall("[A-Za-z]+", text))
    elif column := later_word_column(text):
        try:
            yield from ((f"line {n}", row, cell) for n, row, cell in read_column(text, column))
        except csv.Error as error:
            raise WordListError(f"{path} is a broken table at {error}.") from error
    else:
        yield from ((f"line {line.number}", line.text, word) for line, word in read_lines(text))


def _json_items(path: Path, text: str) -> Iterator[Item]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise WordListError(
            f"{path} is broken JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise WordListError(f"{path} is JSON, but not a list of words.") from error
    for number, item in enumerate(_unwrapped(document), start=1):
        word = _json_word(item)
        yield f"item {number}", word or json.dumps(item), word and _unaccented(word).strip()


def _unwrapped(document: list[object] | dict[str, object]) -> Iterable[object]:
    """The list inside `{"name": …, "words": […]}`. Any other object's keys are its words."""
    if isinstance(document, dict):
        lists = [(key, value) for key, value in document.items() if isinstance(value, list | dict)]
        for key, value in lists:
            if key.lower() in _LIST_KEYS and len(value) > sum(len(v) for k, v in lists if k != key):
                return value
    return document


def _json_word(item: object) -> str | None:
    match item:
        case str(word) | [str(word), *_]:
            return word
        case dict():
            named = (value for key, value in item.items() if key.lower() in WORD_LABELS)
            return next((value for value in named if isinstance(value, str)), None)
    return None


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    for ligature, letters in (("æ", "ae"), ("Æ", "AE"), ("œ", "oe"), ("Œ", "OE")):
        text = text.replace(ligature, letters)
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
