"""Getting the text out of a host's word-list file, whatever saved it."""

import codecs
import re
import unicodedata
from collections.abc import Iterable

from parlour.words.importing.source import Source

# UTF-32's little-endian mark starts with UTF-16's, so it must be tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "an archive inside an archive",
    b"\x1f\x8b": "an archive inside an archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"Rar!\x1a": "a RAR archive",
    b"\xd0\xcf\x11\xe0": "an old or locked spreadsheet or document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_SAMPLE = 4096
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Marks where files were joined, soft hyphens, zero-width and direction signs, and DOS's end mark.
_INVISIBLE = "\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\x1a"
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\f", "\x85", "\u2028", "\u2029")
# Grave, acute, circumflex, macron, diaeresis and cedilla: English keeps or drops these at will.
_ACCENTS = re.compile("[\u0300-\u0302\u0304\u0308\u0327]")
_LIGATURES = str.maketrans({"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "™": ""})
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}


def read_text(source: Source) -> str:
    """The file's text, with every line ending in LF.

    Raises `WordListError` if it is binary or empty.
    """
    for signature, kind in _OTHER_FORMATS.items():
        if source.content.startswith(signature):
            raise source.fault(
                f"is not a text file: it looks like {kind}. "
                "Unpack it, or save it as plain text or CSV."
            )
    text = _replaced(_decode(source.content), _INVISIBLE, "")
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > len(sample) / 50:
        raise source.fault("is a binary file, not a text file of words.")
    if not text.strip():
        raise source.fault("is empty.")
    return _replaced(text, _LINE_ENDS, "\n")


def unaccented(text: str) -> str:
    """Café is cafe. Ñ, Å and the like are letters of their own, and stay: año is not ano."""
    if text.isascii():
        return text
    parted = unicodedata.normalize("NFKD", text.translate(_LIGATURES))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", parted))


def _replaced(text: str, signs: Iterable[str], by: str) -> str:
    """Far quicker than a pattern, which takes 25 ms a megabyte."""
    for sign in signs:
        text = text.replace(sign, by)
    return text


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
