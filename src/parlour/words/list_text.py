"""Getting the text out of a host's word-list file, whatever saved it."""

import codecs
import re
from pathlib import Path

from parlour.errors import ParlourError


class WordListError(ParlourError):
    """A file could not be read as a word list."""


# UTF-32's little-endian mark starts with UTF-16's, so it must be tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, a spreadsheet or a document",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_SAMPLE = 4096
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Marks where files were joined, soft hyphens, zero-width and direction signs, and DOS's end mark.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u2060\x1a]")
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, with every line ending in LF.

    Raises `WordListError` if it is missing, unreadable, too large, binary or empty.
    """
    content = _read_bytes(path, max_bytes)
    for signature, kind in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise WordListError(
                f"{path} is not a text file: it looks like {kind}. "
                "Unpack it, or save it as plain text or CSV."
            )
    text = _INVISIBLE.sub("", _decode(content))
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > len(sample) / 50:
        raise WordListError(f"{path} is a binary file, not a text file of words.")
    if not text.strip():
        raise WordListError(f"{path} is empty.")
    return re.sub("\r{1,2}\n|[\r\f\x85\u2028\u2029]", "\n", text)


def _read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        if path.is_dir():
            raise WordListError(f"{path} is a folder, not a file.")
        with path.open("rb") as file:
            # Reading with a limit, and not asking the size, also bounds a pipe.
            content = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise WordListError(f"{path} does not exist.") from None
    except OSError as error:
        raise WordListError(f"{path} could not be read: {error.strerror}.") from error
    if len(content) > max_bytes:
        limit = f"{max_bytes / 2**20:g} MiB" if max_bytes >= 2**20 else f"{max_bytes:,} bytes"
        raise WordListError(f"{path} is too large: the limit for a word list is {limit}.")
    return content


def _decode(content: bytes) -> str:
    if encoding := _wide_encoding(content):
        return content.decode(encoding, "replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        # Taking only the stray bytes as Latin-1 also reads a file that mixes the two.
        return content.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    # English in UTF-16 has a zero for every other byte, which shows the order without a mark.
    evens, odds = content[0:_SAMPLE:2], content[1:_SAMPLE:2]
    for encoding, high, low in (("utf-16-le", odds, evens), ("utf-16-be", evens, odds)):
        if high.count(0) > len(high) * 0.7 and low.count(0) < len(low) * 0.1:
            return encoding
    return None
