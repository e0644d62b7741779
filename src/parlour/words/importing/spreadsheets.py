"""Spreadsheets, as the text that saving each sheet with tabs would give."""

import csv
import re
from collections.abc import Iterator, Mapping
from io import BytesIO, StringIO
from pathlib import PurePosixPath

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from parlour.words.importing.source import Source

_MOST_CELLS = 10_000_000
"""The reader allocates every cell out to the furthest row and column that hold anything."""
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)[\s>/][^<]*")
_REPEATS = re.compile(rb"""-repeated=["'](\d{1,9})""")
_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,9})["'][^<>]*(?<!/)>""")


def is_spreadsheet(files: Mapping[PurePosixPath, Source]) -> bool:
    kind = files.get(PurePosixPath("mimetype"))
    is_ods = kind is not None and b"opendocument.spreadsheet" in kind.content
    return is_ods or PurePosixPath("xl/workbook.xml") in files


def read_sheets(
    source: Source, files: Mapping[PurePosixPath, Source]
) -> Iterator[tuple[str, Source]]:
    """The name and text of each sheet that is on show and not empty."""
    parts = [file.content for file in files.values()]
    if max(*map(_xlsx_extent, parts), *map(_ods_extent, parts)) > _MOST_CELLS:
        raise source.fault("has cells that are very far apart. Copy the words to a new sheet.")
    try:
        with CalamineWorkbook.from_filelike(BytesIO(source.content)) as book:
            sheets = {
                sheet.name: book.get_sheet_by_name(sheet.name).to_python()
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            }
    except CalamineError as error:
        raise source.fault(f"is a spreadsheet that cannot be read: {error}.") from error
    for name, rows in sheets.items():
        text = StringIO()
        csv.writer(text, delimiter="\t").writerows(rows)
        if text.getvalue().strip('\t\r\n "'):
            yield name, Source(source.name, text.getvalue().encode())


def _xlsx_extent(xml: bytes) -> int:
    rows, columns = 0, set()
    for cell in _CELL.finditer(xml):
        rows = max(rows, int(cell[2]))
        columns.add(cell[1].upper())
    return rows * max(map(_column_number, columns), default=0)


def _ods_extent(xml: bytes) -> int:
    row = column = height = width = 0
    for tag in _ODS_TAG.finditer(xml):
        repeats = int(found[1]) if (found := _REPEATS.search(tag[0])) else 1
        if tag[1] == b"-cell":
            column += repeats
            if b"office:value-type" in tag[0]:
                height, width = max(height, row), max(width, column)
        else:
            row, column = row + repeats if tag[1] else 0, 0
    return height * width


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters[:8])))
