"""The names on the dailies' leaderboards. Each function raises `RuleError` for an unknown one."""

from collections import defaultdict

from sqlalchemy import Connection

from parlour.console.shapes import BoardName, BoardNames
from parlour.errors import RuleError
from parlour.rooms.model.names import clean_name, name_key
from parlour.store.dailies import claims, names

_LISTED = 50


def search(connection: Connection, part: str = "") -> BoardNames:
    holders, by_key, wanted = names.holders(connection), _by_key(connection), name_key(part)
    found = [key for key in dict.fromkeys([*by_key, *holders]) if wanted in key]
    listed = (_describe(key, by_key[key], holders.get(key)) for key in found[:_LISTED])
    return BoardNames(tuple(listed), more=len(found) > _LISTED)


def rename(connection: Connection, name: str, typed: str) -> None:
    """Its places and streaks stay, and its device gets the new name. The old one is barred."""
    key, spellings, device = _find(connection, name)
    new = clean_name(typed)
    if (new_key := name_key(new)) != key:
        if claims.owner(connection, new_key) not in (None, device):
            raise RuleError("name_taken", f"{new} is taken. Choose another name, or release that.")
        names.give(connection, new_key, device or None)
        names.give(connection, key, names.NOBODY)
    names.respell(connection, spellings, new)


def remove(connection: Connection, name: str) -> None:
    """Take it off every leaderboard, and bar it. Its goes become practice."""
    key, spellings, _ = _find(connection, name)
    names.unrank(connection, spellings)
    names.give(connection, key, names.NOBODY)


def release(connection: Connection, name: str) -> None:
    """Let the next device that asks have it. Its past goes stay as they are."""
    key, _, _ = _find(connection, name)
    names.give(connection, key, None)


def _find(connection: Connection, name: str) -> tuple[str, list[str], str | None]:
    key = name_key(name)
    spellings, device = _by_key(connection)[key], claims.owner(connection, key)
    if not spellings and device is None:
        raise RuleError("unknown_name", "Nobody has played a daily under that name.")
    return key, [each.name for each in spellings], device


def _by_key(connection: Connection) -> defaultdict[str, list[names.Spelling]]:
    by_key = defaultdict[str, list[names.Spelling]](list)
    for spelling in names.spellings(connection):
        by_key[name_key(spelling.name)].append(spelling)
    return by_key


def _describe(key: str, spellings: list[names.Spelling], device: str | None) -> BoardName:
    return BoardName(
        name=spellings[0].name if spellings else key,
        goes=sum(each.goes for each in spellings),
        last_played=spellings[0].last_played if spellings else None,
        state="free" if device is None else "barred" if device == names.NOBODY else "held",
    )
