"""Archives, spreadsheets and Hunspell's pair of files."""

import gzip
import random
import tarfile
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from parlour.words.importing import WordListError

TEXT, WORDS = "apple\ncafé\ntrue\nyak\n", ("APPLE", "CAFE", "TRUE", "YAK")

AFFIXES = """SET UTF-8
NEEDAFFIX _
FORBIDDENWORD !
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX M Y 1
SFX M 0 's .
SFX R N 1
SFX R 0 er/S .
"""
STEMS = "7\ncafé/SM\nfly/S\nlock/USR\nscissor/S_\nunlocks/!\nLondon/M\nquickly\n"


def zipped(files, method=ZIP_DEFLATED):
    content = BytesIO()
    with ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred():
    content = BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("list.txt"))
    return content.getvalue()


def xlsx(cells=None, **sheets):
    book, content = Workbook(), BytesIO()
    for cell, value in (cells or {}).items():
        book.active[cell] = value
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def ods(words, repeats=""):
    rows = "".join(
        f'<table:table-row {repeats}><table:table-cell office:value-type="string" {repeats}>'
        f"<text:p>{word}</text:p></table:table-cell></table:table-row>"
        for word in words
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<office:body><table:table table:name="A">{rows}</table:table>'
            "</office:body>",
        }
    )


TABLE = [["Week 3"], [], ["Rank", "Word"], [1, "apple"], [2, "café"], [3, True], [4, " yak"]]
FORMS = {
    "gzip": gzip.compress(TEXT.encode("utf-16")),
    "zip": zipped({"a/list.txt": TEXT, "README.md": "Our words", "__MACOSX/a/._list.txt": "\0"}),
    "xlsx": xlsx(Words=TABLE),
    "xlsx, off the corner": xlsx({"C4": "apple", "C5": "café", "C7": True, "C8": "yak"}),
    "ods": ods(["Word", *TEXT.split()]),
    "zipped xlsx": zipped({"list.xlsx": xlsx(Words=TABLE)}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(read, form):
    assert read(FORMS[form]).words == WORDS


def test_a_sheet_of_notes_is_left_out_and_said_to_be(read):
    words = [[f"word{first}{second}"] for first in "zab" for second in "abcdefgh"]
    found = read(xlsx(Notes=[["Compiled by the club"]], Words=words))
    assert (len(found.words), found.warnings[0]) == (24, "The sheet 'Notes' was left out.")


REPEATS = 'table:number-rows-repeated="1000000" table:number-columns-repeated="16000"'
REFUSALS = {
    "gzip bomb": (gzip.compress(b"apple\n" * 200_000), "too large once unpacked"),
    "zip bomb": (zipped({"list.txt": "apple\n" * 200_000}), "too large once unpacked"),
    "short gzip": (FORMS["gzip"][:-9], "broken gzip"),
    "short zip": (FORMS["zip"][:-30], "broken zip"),
    "bzip2": (zipped({"list.txt": TEXT}, ZIP_BZIP2), "unusual way"),
    "tar": (tarred(), "tar archive"),
    "empty zip": (zipped({}), "no word list"),
    "nameless member": (zipped({".": TEXT}), "no word list"),
    "empty member": (zipped({"list.txt": ""}), "is empty"),
    "two lists": (zipped({"a.txt": TEXT, "b.txt": TEXT}), "several files .'a.txt', 'b.txt'"),
    "zip in a zip": (zipped({"a.zip": FORMS["zip"]}), "inside an archive"),
    "empty book": (xlsx(), "is empty"),
    "two sheets": (xlsx(Monday=TABLE, Tuesday=TABLE), "several sheets .'Monday', 'Tuesday'"),
    "far cell": (xlsx({"A1": "apple", "XFD1048576": "yak"}), "very far apart"),
    "endless ods": (ods(["apple"], REPEATS), "very far apart"),
    "broken book": (zipped({"xl/workbook.xml": "<"}), "cannot be read"),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_what_cannot_be_trusted_is_refused_with_the_cause(read, fault):
    content, cause = REFUSALS[fault]
    with pytest.raises(WordListError, match=cause):
        read(content, max_bytes=2**20)


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_file_gives_the_right_words_or_a_refusal(read, form):
    chance = random.Random(1)
    for _ in range(40):
        content = bytearray(FORMS[form])
        content[chance.randrange(4, len(content))] ^= 1 << chance.randrange(8)
        with suppress(WordListError):
            assert read(bytes(content)).words == WORDS


class TestHunspell:
    EXPANDED = "CAFE CAFES FLIES FLY LOCK LOCKER LOCKERS LOCKS QUICKLY SCISSORS UNLOCK"

    def test_stems_are_expanded_by_the_affix_file_beside_them(self, read, tmp_path):
        (tmp_path / "en.aff").write_text(AFFIXES)
        assert " ".join(read(STEMS, "en.dic").words) == self.EXPANDED

    def test_or_in_the_same_archive(self, read):
        content = zipped({"en.dic": STEMS, "en.aff": AFFIXES, "description.xml": "<a/>"})
        assert " ".join(read(content, "en.oxt").words) == self.EXPANDED

    def test_alone_they_are_read_as_they_are_with_a_warning(self, read):
        found = read("4\napple/SM\ncat/SM\tpo:noun\nParis/M\nquickly\n", "en.dic")
        assert found.words == ("APPLE", "CAT", "QUICKLY")
        assert "only its stems" in found.warnings[0]

    def test_a_broken_affix_file_is_named(self, read, tmp_path):
        (tmp_path / "en.aff").write_text("SET nonsense\nSFX S Y many\n")
        with pytest.raises(WordListError, match=r"en\.aff is not a Hunspell affix file"):
            read(STEMS, "en.dic")
