"""Every go at a daily, and how it went. Every `device` here is a digest."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, insert, select, update

from parlour.store.tables import goes, rooms


class Score(NamedTuple):
    won: bool
    cracked: int
    guesses: int
    millis: int


class GoRecord(NamedTuple):
    room: str
    code: str
    name: str
    day: date
    kind: str
    ranked: bool
    score: Score | None = None
    """None until the go is over."""


SCORE = (goes.c.won, goes.c.cracked, goes.c.guesses, goes.c.millis)

_GOES = select(
    goes.c.room, rooms.c.code, goes.c.name, goes.c.day, goes.c.kind, goes.c.ranked, *SCORE
).join(rooms)


def begin(connection: Connection, go: GoRecord, device: str, at: int) -> None:
    row = {"room": go.room, "name": go.name, "day": go.day, "kind": go.kind, "ranked": go.ranked}
    connection.execute(insert(goes), {**row, "device": device, "began_at": at})


def finish(connection: Connection, room: str, score: Score) -> None:
    connection.execute(update(goes).where(goes.c.room == room).values(**score._asdict()))


def first_finished(connection: Connection, device: str, kind: str, most: int) -> list[GoRecord]:
    """A device's earliest finished go on each of its `most` latest days, the latest day first."""
    finished = _GOES.where(goes.c.device == device, goes.c.kind == kind, goes.c.won.is_not(None))
    days = finished.with_only_columns(goes.c.day).distinct().order_by(goes.c.day.desc()).limit(most)
    return _firsts(connection, finished.where(goes.c.day.in_(days.correlate(None))))


def finished_on(connection: Connection, device: str, day: date) -> list[GoRecord]:
    """A device's earliest finished go at each of a day's puzzles."""
    finished = _GOES.where(goes.c.device == device, goes.c.day == day, goes.c.won.is_not(None))
    return _firsts(connection, finished)


def unfinished(connection: Connection, device: str, most: int) -> list[GoRecord]:
    """A device's unfinished goes: the latest day's first, and its ranked ones before the rest."""
    query = _GOES.where(goes.c.device == device, goes.c.won.is_(None))
    order = goes.c.day.desc(), goes.c.ranked.desc(), goes.c.began_at.desc()
    return _read(connection, query.order_by(*order).limit(most))


def latest_name(connection: Connection, device: str) -> str | None:
    """The name of a device's latest ranked go, or failing that, of its latest go."""
    query = select(goes.c.name).where(goes.c.device == device)
    name: str | None = connection.scalar(
        query.order_by(goes.c.ranked.desc(), goes.c.began_at.desc()).limit(1)
    )
    return name


def kinds_begun(connection: Connection, device: str, day: date) -> Collection[str]:
    query = select(goes.c.kind).where(goes.c.device == device, goes.c.day == day).distinct()
    return set(connection.scalars(query))


def ranked_scores(connection: Connection, device: str, kind: str) -> dict[date, Score]:
    """How each of a device's ranked goes ended, by day."""
    query = select(goes.c.day, *SCORE).where(
        goes.c.device == device, goes.c.kind == kind, goes.c.ranked, goes.c.won.is_not(None)
    )
    return {day: Score(*score) for day, *score in connection.execute(query)}


def _firsts(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[GoRecord]:
    firsts: dict[tuple[date, str], GoRecord] = {}
    order = goes.c.day.desc(), goes.c.ranked.desc(), goes.c.began_at
    for go in _read(connection, query.order_by(*order)):
        firsts.setdefault((go.day, go.kind), go)
    return list(firsts.values())


def _read(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[GoRecord]:
    return [
        GoRecord(room, code, name, day, kind, ranked, None if score[0] is None else Score(*score))
        for room, code, name, day, kind, ranked, *score in connection.execute(query)
    ]
