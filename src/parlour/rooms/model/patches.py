"""Patches from one view to the next. `docs/protocol.md` describes their form.

They are worked out from the views alone, so they know nothing of any game and can tell a viewer
nothing that its two views do not. Whatever is equal is passed over without being encoded.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, compress, count, repeat
from operator import ne
from typing import Any, TypeAlias

from msgspec import NODEFAULT, Struct, structs

Fields: TypeAlias = Mapping[str, Any]
"""A JSON object that has yet to be encoded."""
Edit: TypeAlias = dict[str | int, "Change | int"]
Change: TypeAlias = Edit | tuple[object] | tuple[()]

_ABSENT = object()


def fields_of(view: Any) -> dict[str, Any]:
    """The fields that a struct is sent with, apart from any tag."""
    fields = structs.asdict(view)
    for name, default in _left_out(view.__class__):
        if fields[name] == default:
            del fields[name]
    return fields


def edit_between(old: Fields, new: Fields) -> Edit:
    """The patch that turns one object into another."""
    edit = _changes(new, list(map(old.get, new, repeat(_ABSENT))), new.values())
    for name in old.keys() - new.keys():
        edit[name] = ()
    return edit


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


@cache
def _left_out(kind: type[Struct]) -> list[tuple[str, object]]:
    """The fields that are not sent while they have their defaults, with those."""
    return [
        (field.name, field.default_factory() if field.default is NODEFAULT else field.default)
        for field in structs.fields(kind)
        if kind.__struct_config__.omit_defaults and not field.required
    ]


def _changes(keys: Iterable[str | int], olds: Collection[Any], news: Collection[Any]) -> Edit:
    edit = Edit()
    for key, old, new in compress(zip(keys, olds, news, strict=False), map(ne, olds, news)):
        edit[key] = _change(old, new)
    return edit


def _change(old: Any, new: Any) -> Change:
    if type(old) is type(new) and old and new:
        if isinstance(new, (tuple, list)):
            return _edit_array(old, new)
        if isinstance(new, Struct):
            return _edit_struct(old, new)
        if isinstance(new, dict):
            return edit_between(old, new)
    return (new,)


def _edit_struct(old: Struct, new: Struct) -> Edit:
    edit = _changes(new.__struct_fields__, structs.astuple(old), structs.astuple(new))
    for name, default in _left_out(new.__class__):
        if name in edit and getattr(new, name) == default:
            edit[name] = ()
    return edit


def _edit_array(old: Sequence[Any], new: Sequence[Any]) -> Edit:
    shift = _shift(old, new)
    in_place = chain(repeat(_ABSENT, -shift), old[max(shift, 0) :], repeat(_ABSENT, len(new)))
    edit = _changes(count(), list(in_place), new)
    if shift:
        edit["from"] = shift
    if len(new) != len(old):
        edit["length"] = len(new)
    return edit


def _shift(old: Sequence[Any], new: Sequence[Any]) -> int:
    """How many items have gone from the front of a list; or, below zero, have come there."""
    if new[0] in old:
        return old.index(new[0])
    return -new.index(old[0]) if old[0] in new else 0
