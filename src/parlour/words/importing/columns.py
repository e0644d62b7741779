"""Word lists that are tables with a header row, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from parlour.words.importing.source import Source

WORD_LABELS = ("word", "words", "headword", "term", "entry", "lemma")

_OTHER_LABEL = re.compile(
    r"definitions?|meanings?|gloss|description|notes?|category|type|pos|part of speech"
    r"|count|freq(?:uency)?|rank|score|points|length|level|index|id|#"
)
_DELIMITERS = "\t,;|"
_HEADER_WITHIN_LINES = 10


class WordColumn(NamedTuple):
    header_line: int
    delimiter: str
    place: int


def is_header_row(line: str) -> bool:
    """Whether the line names a column of words and at least one other."""
    return _word_column(line, 0) is not None


def word_column(text: str) -> WordColumn | None:
    """Where the words are, if a header row says."""
    top = text.split("\n", _HEADER_WITHIN_LINES)[:_HEADER_WITHIN_LINES]
    columns = (_word_column(line, number) for number, line in enumerate(top, start=1))
    return next(filter(None, columns), None)


def read_column(
    source: Source, text: str, column: WordColumn
) -> Iterator[tuple[int, str, str | None]]:
    """The line number and text of each row that is not blank, and its cell below the header.

    Raises `WordListError`, naming the line, if a quote is left open.
    """
    # Lines down to the header are prose, whose quotes need not pair up.
    *above, body = f"{text}\n".split("\n", column.header_line)
    yield from ((number, line, None) for number, line in enumerate(above, start=1) if line.strip())
    rows = csv.reader(StringIO(body), delimiter=column.delimiter, strict=True)
    number = len(above) + 1
    try:
        for cells in rows:
            if any(map(str.strip, cells)):
                cell = cells[column.place].strip(' "') if column.place < len(cells) else None
                yield number, column.delimiter.join(cells), cell
            number = len(above) + rows.line_num + 1
    except csv.Error as error:
        raise source.fault(f"is a broken table at line {number}: {error}.") from error


def _word_column(line: str, number: int) -> WordColumn | None:
    for delimiter in _DELIMITERS:
        cells = [cell.strip(' "').lower() for cell in line.split(delimiter)]
        if any(map(_OTHER_LABEL.fullmatch, cells)):
            for label in WORD_LABELS:
                if label in cells:
                    return WordColumn(number, delimiter, cells.index(label))
    return None
