"""Hunspell dictionaries: stems in a `.dic`, and the endings that they take in an `.aff`."""

import re
from collections.abc import Iterator, Set
from io import BytesIO, TextIOWrapper
from itertools import islice

from spylls.hunspell import readers
from spylls.hunspell.data.aff import Aff, Suffix
from spylls.hunspell.readers.file_reader import BaseReader

from parlour.words.importing.source import Source

_OPENING = re.compile(r"\s*+\d++ *+\n")
_FLAGGED = re.compile(r"^[^\s/]++/[^\sa-z]", re.MULTILINE)
_STEM = re.compile(r"^([^\s/#]++)(?:/\S*+)?(?:\t.*| ++\w\w:.*| *+)$", re.MULTILINE)
_MOST_FORMS = 3_000_000


def is_hunspell(text: str) -> bool:
    """It opens with a count, and some of its stems have flags."""
    return bool(_OPENING.match(text) and _FLAGGED.search(text))


def stems(text: str) -> list[str]:
    return _STEM.findall(text)[1:]


def expand(dictionary: Source, affixes: Source) -> list[str]:
    """Every form of every stem, but for compounds. Raises `WordListError` if either is broken."""
    try:
        aff, context = readers.read_aff(_Reader(affixes.content))
        entries = readers.read_dic(
            _Reader(dictionary.content, context.encoding), aff=aff, context=context
        ).words
    except (LookupError, TypeError, ValueError, re.error) as error:
        raise affixes.fault("is not a Hunspell affix file that can be read.") from error
    forbidden = {entry.stem for entry in entries if aff.FORBIDDENWORD in entry.flags}
    every = (form for entry in entries for form in _forms(entry.stem, entry.flags, aff))
    forms = list(islice(every, _MOST_FORMS + 1))
    if len(forms) > _MOST_FORMS:
        raise dictionary.fault(f"is too large: its stems make over {_MOST_FORMS:,} words.")
    return [form for form in forms if form not in forbidden]


def _forms(stem: str, flags: Set[str], aff: Aff) -> Iterator[str]:
    if aff.ONLYINCOMPOUND in flags or aff.FORBIDDENWORD in flags:
        return
    if aff.NEEDAFFIX not in flags:
        yield stem
    yield from _prefixed(stem, flags, aff, combined=False)
    for word, suffix in _suffixed(stem, flags, aff):
        if aff.NEEDAFFIX not in suffix.flags:
            yield word
        yield from (longer for longer, _ in _suffixed(word, suffix.flags, aff))
        if suffix.crossproduct:
            yield from _prefixed(word, flags | suffix.flags, aff, combined=True)


def _suffixed(word: str, flags: Set[str], aff: Aff) -> Iterator[tuple[str, Suffix]]:
    for flag in flags:
        for suffix in aff.SFX.get(flag, ()):
            if word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                yield word.removesuffix(suffix.strip) + suffix.add, suffix


def _prefixed(word: str, flags: Set[str], aff: Aff, *, combined: bool) -> Iterator[str]:
    for flag in flags:
        for prefix in aff.PFX.get(flag, ()):
            fits = word.startswith(prefix.strip) and prefix.cond_regexp.search(word)
            if fits and (prefix.crossproduct or not combined):
                yield prefix.add + word.removeprefix(prefix.strip)


class _Reader(BaseReader):  # type: ignore[misc]
    """Spylls reads an affix file again from the top once it learns the encoding."""

    def __init__(self, content: bytes, encoding: str = "Windows-1252") -> None:
        self._content = content
        super().__init__(self._open(encoding))

    def reset_encoding(self, encoding: str) -> None:
        self.reset_io(self._open(encoding))

    def _open(self, encoding: str) -> TextIOWrapper:
        return TextIOWrapper(BytesIO(self._content), encoding, "surrogateescape")
