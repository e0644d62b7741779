"""Reading a word pack: a short list that was typed or pasted, or saved as any kind of file."""

import re
from collections.abc import Container, Iterator
from itertools import islice

from msgspec import Struct

from parlour.words.importing import archives, spreadsheets
from parlour.words.importing.columns import WORD_LABELS, read_column, word_column
from parlour.words.importing.json_lists import read_json
from parlour.words.importing.source import Source
from parlour.words.importing.text import read_text, unaccented
from parlour.words.rudeness import masked_words

FEWEST_WORDS, MOST_WORDS = 5, 5000
MAX_BYTES = 2**20
SHORTEST, LONGEST = 3, 15

_MOST_UNPACKED = 4 * MAX_BYTES
"""A spreadsheet wraps each word in a good deal of XML."""
_OFFICE_PARTS = ("[Content_Types].xml", "mimetype")
_MOST_ENTRIES = 4 * MOST_WORDS
_LONGEST_PHRASE = 3
_LONGEST_QUOTE = 40
_BETWEEN_CELLS = re.compile(r"[\t,;|•]|  | (?=\d+[.)] )")
_PROSE = re.compile(r"[a-z][.!?]\s")
_NUMBER_OR_BULLET = re.compile(r"^(?:\(?\d+[.)]\s*|\d+\s+|\d+$|[-–*•·▪]\s*)")
_EXPLANATION = re.compile(r"\s[-–—=]\s|[(:]")
_JOINTS = re.compile("[-\\s'‘’.!?\"“”]")


class Unusable(Struct, frozen=True):
    entry: str
    reason: str


class PackReading(Struct, frozen=True):
    words: tuple[str, ...]
    """In upper case and in the order given, each once."""
    unusable: tuple[Unusable, ...]


def read_pack(source: Source, banned: Container[str] = ()) -> PackReading:
    """Every entry, as a word or with the reason that it is none. "Uncle Bob" is UNCLEBOB.

    Raises `WordListError` if it is empty, binary, broken or too large.
    """
    words: dict[str, None] = {}
    unusable: dict[str, str] = {}
    for count, entry in enumerate(filter(None, _entries(source))):
        word = _JOINTS.sub("", unaccented(entry))
        if reason := _objection(entry, word, banned):
            unusable["".join(filter(str.isprintable, entry))[:_LONGEST_QUOTE]] = reason
        else:
            words[word.upper()] = None
        if len(words) > MOST_WORDS or count >= _MOST_ENTRIES:
            raise source.fault(f"is too long: a word pack holds at most {MOST_WORDS:,} words.")
    return PackReading(tuple(words), tuple(Unusable(*each) for each in unusable.items()))


def _objection(entry: str, word: str, banned: Container[str]) -> str | None:
    if len(entry.split()) > _LONGEST_PHRASE:
        return "is a sentence, not a word"
    if not (word.isascii() and word.isalpha()):
        return "has more than the letters A to Z"
    if not SHORTEST <= len(word) <= LONGEST:
        return f"is not {SHORTEST} to {LONGEST} letters long"
    if word.upper() in banned:
        return "is banned on this server"
    return "is too rude" if any(masked_words(each) != each for each in (entry, word)) else None


def _entries(source: Source) -> Iterator[str]:
    for part in _unpacked(source):
        text = read_text(part)
        if items := read_json(part, text):
            yield from (item.word or item.content for item in items)
        elif column := word_column(text):
            yield from (cell or "" for _, _, cell in read_column(source, text, column))
        else:
            yield from _typed(text)


def _unpacked(source: Source) -> list[Source]:
    if archives.is_gzip(source):
        return [archives.gunzip(source, MAX_BYTES)]
    if not archives.is_zip(source):
        return [source]
    files = archives.unzip(source, _MOST_UNPACKED)
    if spreadsheets.is_spreadsheet(files):
        return [sheet for _, sheet in spreadsheets.read_sheets(source, files)]
    if any(path.name in _OFFICE_PARTS for path in files):
        raise source.fault("is a document, not a list. Copy its words, and paste them instead.")
    return [files[archives.the_list_in(source, files)]]


def _typed(text: str) -> list[str]:
    """Words go down the page, across it, or both. A word may have its meaning beside it."""
    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    rows = list(islice(filter(None, map(_cells, lines)), _MOST_ENTRIES + 2))
    if rows and rows[0][0].lower() in WORD_LABELS:
        rows = [row[:1] for row in rows[1:]]
    explained = sum(any(len(cell.split()) > 2 for cell in row[1:]) for row in rows)
    if len(rows) > 1 and 2 * explained > len(rows):
        rows = [row[:1] for row in rows]
    cells = [cell for row in rows for cell in row]
    crowded = sum(len(cell.split()) > _LONGEST_PHRASE for cell in cells)
    if len(cells) == 1 or (2 * crowded >= len(cells) and not _PROSE.search(text)):
        cells = [word for cell in cells for word in cell.split()]
    return cells


def _cells(line: str) -> list[str]:
    _, colon, listed = line.partition(":")
    is_heading = colon and (not listed.strip() or listed.count(",") > 1)
    line = listed if is_heading else _EXPLANATION.split(_NUMBER_OR_BULLET.sub("", line))[0]
    cells = (_NUMBER_OR_BULLET.sub("", cell.strip(' "')) for cell in _BETWEEN_CELLS.split(line))
    return [cell for cell in cells if cell]
