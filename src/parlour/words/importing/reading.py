"""From a file of any form to its words, or to the reason that it cannot be trusted."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from parlour.words.importing import archives, hunspell, spreadsheets
from parlour.words.importing.columns import is_header_row, read_column, word_column
from parlour.words.importing.json_lists import read_json
from parlour.words.importing.lines import read_lines
from parlour.words.importing.source import Item, Source, read_file
from parlour.words.importing.study_lists import read_study_list
from parlour.words.importing.tally import WordTally
from parlour.words.importing.text import read_text, unaccented
from parlour.words.lists import alphabetical
from parlour.words.lookup import PLAYABLE

MAX_BYTES = 64 * 2**20

_ALL_ON_ONE_LINE = re.compile(r"\s*+[A-Za-z]++(?:[ \t,;]++[A-Za-z]++){19,}+[\s,;]*+")
_SAMPLED = 40
_A_DICTIONARY = 5000
"""With fewer words, the house finds few plays and most draws of letters make nothing."""


class WordList(Struct, frozen=True):
    """The words of a file, and what a host should know about the reading of it."""

    words: tuple[str, ...]
    """In upper case and alphabetical order, each once."""
    skipped: int
    """The lines or JSON items that gave no word. Blank lines and repeats are not counted."""
    skipped_examples: tuple[str, ...]
    """The first few of them, safe to print: "line 1: 'Club words'"."""
    warnings: tuple[str, ...] = ()

    @property
    def sample(self) -> tuple[str, ...]:
        """A few words, from all through the list."""
        return self.words[:: -(-len(self.words) // _SAMPLED)]


def read_word_list(path: Path, max_bytes: int = MAX_BYTES) -> WordList:
    """Read the words of 2–15 letters from a file, dropping their accents.

    Raises `WordListError`, naming the cause, if it is missing, unreadable, binary, empty, broken,
    or larger than `max_bytes` packed or unpacked; or if it was mostly skipped, or is ambiguous.
    """
    source, beside = read_file(path, max_bytes), path.parent / f"{path.stem}.aff"
    affixes = read_file(beside, max_bytes) if path.suffix == ".dic" and beside.is_file() else None
    return read_source(source, affixes, max_bytes)


def read_source(
    source: Source, affixes: Source | None = None, max_bytes: int = MAX_BYTES
) -> WordList:
    """As `read_word_list`, for a file that is already in hand."""
    if is_gzip := archives.is_gzip(source):
        source = archives.gunzip(source, max_bytes)
    found = _read(source, affixes, max_bytes, is_unpacked=is_gzip)
    return replace(found, warnings=(*found.warnings, *_warnings(found)))


def _read(source: Source, affixes: Source | None, max_bytes: int, *, is_unpacked: bool) -> WordList:
    """A spreadsheet is a zip too, and is the only one that may lie inside an archive."""
    if archives.is_zip(source):
        files = archives.unzip(source, max_bytes)
        if spreadsheets.is_spreadsheet(files):
            return _read_spreadsheet(source, files)
        if not is_unpacked:
            inner = archives.the_list_in(source, files)
            affixes = files.get(inner.with_suffix(".aff"))
            return _read(files[inner], affixes, max_bytes, is_unpacked=True)
    text = read_text(source)
    if affixes:
        return _read_hunspell(source, hunspell.expand(source, affixes))
    if hunspell.is_hunspell(text):
        alone = "This Hunspell dictionary has no .aff file beside it, so only its stems were read."
        return _read_hunspell(source, hunspell.stems(text), alone)
    return _trusted(source, WordTally(_items(source, text)))


def _read_hunspell(source: Source, forms: Iterable[str], *warnings: str) -> WordList:
    """A spelling checker also knows names, abbreviations and possessives, which are no fault."""
    plain = (word for word in map(unaccented, forms) if word.islower() and PLAYABLE.fullmatch(word))
    return _trusted(source, WordTally(Item("a word", form, form) for form in plain), *warnings)


def _read_spreadsheet(source: Source, files: Mapping[PurePosixPath, Source]) -> WordList:
    """A second sheet may be more of the list, or notes about it: only its author knows."""
    sheets = spreadsheets.read_sheets(source, files)
    tallies = {name: WordTally(_items(sheet, read_text(sheet))) for name, sheet in sheets}
    if not tallies:
        raise source.fault("is empty.")
    largest = max(tallies.values(), key=lambda tally: len(tally.words))
    lists = [name for name, tally in tallies.items() if 10 * len(tally.words) > len(largest.words)]
    if len(lists) > 1:
        names = ", ".join(map(repr, lists[:5]))
        raise source.fault(f"has words on several sheets ({names}). Put them all on one.")
    unread = [name for name, tally in tallies.items() if tally is not largest]
    return _trusted(source, largest, *(f"The sheet {name!r} was left out." for name in unread))


def _trusted(source: Source, tally: WordTally, *warnings: str) -> WordList:
    if doubt := tally.doubt():
        raise source.fault(doubt)
    return WordList(
        tuple(alphabetical(tally.words)), tally.skipped, tuple(tally.examples), warnings
    )


def _warnings(found: WordList) -> Iterator[str]:
    if missing := sorted(set(ascii_uppercase) - {word[0] for word in found.words}):
        yield f"The list may be cut short: no word starts with {', '.join(missing)}."
    if found.skipped > max(len(found.skipped_examples), len(found.words) / 4):
        yield "Much of the file was skipped. Each line should start with a word of 2 to 15 letters."
    if len(found.words) < _A_DICTIONARY:
        yield (
            "This is very short for a dictionary. Games will refuse every word that is not in it."
            " To play with a few words of your own, choose a word pack in a table's lobby instead."
        )


def _items(source: Source, text: str) -> Iterator[Item]:
    if items := read_json(source, text):
        return items
    text = unaccented(text)
    return read_study_list(text) or _line_items(source, text)


def _line_items(source: Source, text: str) -> Iterator[Item]:
    if _ALL_ON_ONE_LINE.fullmatch(text):
        yield from (Item("line 1", word, word) for word in re.findall("[A-Za-z]+", text))
    elif (column := word_column(text)) and column.place > 0:
        for number, row, cell in read_column(source, text, column):
            yield Item(f"line {number}", row, cell)
    else:
        is_headed = False
        for line, word in read_lines(text):
            is_headed = is_headed or (word is None and is_header_row(line.text))
            rest = line.entry.rest if line.entry and not is_headed else ""
            has_empty_cell = is_headed and line.text[0] in ",;\t"
            yield Item(f"line {line.number}", line.text, None if has_empty_cell else word, rest)
