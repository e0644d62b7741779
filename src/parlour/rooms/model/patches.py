"""Patches from one view to the next. `docs/protocol.md` describes their form.

They are worked out from the JSON itself, a level at a time, so they know nothing of any game and
can tell a viewer nothing that its two views do not.
"""

from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Raw, json

Edit: TypeAlias = dict[str, "Change | int"]
Change: TypeAlias = Edit | tuple[Raw] | tuple[()]

_WORTH_EDITING = 48
"""A value of fewer bytes is just sent again."""

_fields = json.Decoder(dict[str, Raw]).decode
_items = json.Decoder(list[Raw]).decode
_encode = json.Encoder().encode


@lru_cache(maxsize=32)  # A room's viewers ask for the same one, in a row.
def patch_between(old: bytes, new: bytes) -> bytes:
    """The patch that turns one JSON object into another."""
    return _encode(_edit_object(old, new))


def field_names(encoded: bytes) -> set[str]:
    return set(_fields(encoded))


def patched(value: Any, change: Any) -> Any:
    """A decoded value after a decoded patch. The two share whatever has not changed."""
    if isinstance(change, list):
        return change[0]
    if isinstance(value, dict):
        fields = value.copy()
        for name, each in change.items():
            if each == []:
                del fields[name]
            else:
                fields[name] = patched(value.get(name), each)
        return fields
    shift, length = change.get("from", 0), change.get("length", len(value))
    items = ([None] * -shift + value[max(shift, 0) :] + [None] * length)[:length]
    for at, each in change.items():
        if at.isdigit():
            items[int(at)] = patched(items[int(at)], each)
    return items


def _change(old: Raw | None, new: Raw) -> Change:
    if old is not None and len(new) >= _WORTH_EDITING:
        brackets = bytes(memoryview(old)[:1]) + bytes(memoryview(new)[:1])
        if brackets == b"{{":
            return _edit_object(old, new)
        if brackets == b"[[":
            return _edit_array(_items(old), _items(new))
    return (new,)


def _edit_object(old: bytes | Raw, new: bytes | Raw) -> Edit:
    before, edit = _fields(old), Edit()
    for name, value in _fields(new).items():
        if (was := before.pop(name, None)) != value:
            edit[name] = _change(was, value)
    for name in before:
        edit[name] = ()
    return edit


def _edit_array(old: list[Raw], new: list[Raw]) -> Edit:
    edit = Edit()
    if shift := _shift(old, new):
        edit["from"] = shift
    if len(new) != len(old):
        edit["length"] = len(new)
    for at, item in enumerate(new):
        if (was := old[at + shift] if 0 <= at + shift < len(old) else None) != item:
            edit[str(at)] = _change(was, item)
    return edit


def _shift(old: list[Raw], new: list[Raw]) -> int:
    """How many items have gone from the front of a list; or, below zero, have come there."""
    if not old or not new:
        return 0
    if new[0] in old:
        return old.index(new[0])
    return -new.index(old[0]) if old[0] in new else 0
