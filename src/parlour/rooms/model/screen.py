"""What one viewer is shown, as a whole view or as a patch."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import json

from parlour.rooms.model.patches import Fields, edit_between

_NOTHING = b"{}"
_encode = json.Encoder().encode


class Public:
    """The part of a view that a room shares, so that it is encoded once for all, if at all."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields

    @cached_property
    def encoded(self) -> bytes:
        return _encode(self.fields)


class Screen(NamedTuple):
    """One viewer's view, as two objects with no field in common."""

    public: Public
    private: Fields

    @property
    def whole(self) -> bytes:
        return _joined(self.public.encoded, _encode(self.private))

    def looks_like(self, other: "Screen") -> bool:
        return self.private == other.private and self.public.fields == other.public.fields

    def patch_from(self, earlier: "Screen") -> bytes:
        if self.private == earlier.private:
            return _public_patch(earlier.public, self.public)
        if self.private.keys() != earlier.private.keys():  # A field may have changed sides.
            return _encode(edit_between(earlier._together(), self._together()))
        private = _encode(edit_between(earlier.private, self.private))
        return _joined(_public_patch(earlier.public, self.public), private)

    def _together(self) -> Fields:
        return {**self.public.fields, **self.private}


@lru_cache(maxsize=8)  # A room's viewers ask for the same one, in a row.
def _public_patch(old: Public, new: Public) -> bytes:
    return _encode(edit_between(old.fields, new.fields))


def _joined(one: bytes, other: bytes) -> bytes:
    """Two JSON objects as one."""
    if _NOTHING in (one, other):
        return other if one == _NOTHING else one
    return b"%b,%b" % (one[:-1], other[1:])
