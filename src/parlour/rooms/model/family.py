"""Masking rude words in what is sent, for a room whose host has asked for that."""

from typing import Any

from msgspec import json

from parlour.games.table import PlayerId
from parlour.words.rudeness import masked_name, masked_words

# Where players' own words are: as they typed them, or quoted in a verdict, a preview or a review.
_TYPED = ("word", "text", "answer", "reason", "problem", "best")
_MASKS = {"name": masked_name} | dict.fromkeys(_TYPED, masked_words)


class Masked:
    """A JSON document with every rude name and word masked, but for those that `reader` wrote.

    In a `private` one, whatever names no author is the reader's own.
    """

    def __init__(
        self, encoded: bytes, reader: PlayerId | None = None, *, private: bool = False
    ) -> None:
        self.authors: set[PlayerId | None] = set()
        """Who wrote what has been masked, where the document says."""
        self._reader = reader
        self._unsigned = reader if private else None
        self._original = encoded
        self.document = json.decode(encoded)
        self._mask(self.document)

    @property
    def encoded(self) -> bytes:
        return json.encode(self.document) if self.authors else self._original

    def _mask(self, value: Any) -> None:
        if isinstance(value, list):
            for item in value:
                self._mask(item)
        elif isinstance(value, dict):
            author = value.get("player", self._unsigned)
            for name, field in value.items():
                if not isinstance(field, str):
                    self._mask(field)
                elif name in _MASKS and (author is None or author != self._reader):
                    value[name] = _MASKS[name](field)
                    if value[name] != field:
                        self.authors.add(author)
