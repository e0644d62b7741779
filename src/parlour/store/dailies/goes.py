"""Every go at a daily, and how it went. Every `device` here is a digest."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, delete, exists, insert, select, update

from parlour.store.tables import drafts, entries, goes, replays, rooms


class Score(NamedTuple):
    """A game's `DailyOutcome`, with its `result` as JSON."""

    won: bool
    shortfall: int
    millis: int
    result: str


class GoRecord(NamedTuple):
    room: str
    code: str
    name: str
    day: date
    kind: str
    ranked: bool
    result: str | None = None
    """JSON. None until the go is over."""
    replay: str | None = None
    """None until then too, and once it has been deleted."""
    inherited: bool = False
    """Whether another device began it, whose record has since been merged into this one's."""


class RankedGo(NamedTuple):
    day: date
    won: bool
    result: str


class StandingGo(NamedTuple):
    room: str
    kind: str
    day: date
    won: bool


class GoOwner(NamedTuple):
    """Whose go a room is, and at which puzzle."""

    device: str
    kind: str
    day: date


_GOES = (
    select(goes.c.room, rooms.c.code, *goes.c["name", "day", "kind", "ranked", "result"])
    .add_columns(replays.c.id, goes.c.inherited)
    .join_from(goes, rooms)
    .outerjoin(replays)
)
_FINISHED = goes.c.result.is_not(None)
_SAME_ROOM = replays.c.room == goes.c.room
_CLEARED_AT_ONCE = 500
"""Few enough that moves do not wait long behind a first clearing."""


def begin(connection: Connection, go: GoRecord, device: str, at: int) -> None:
    row = {"room": go.room, "name": go.name, "day": go.day, "kind": go.kind, "ranked": go.ranked}
    connection.execute(insert(goes), {**row, "device": device, "began_at": at})


def finish(connection: Connection, room: str, score: Score, earliest_open_day: date) -> None:
    """Record how a go went. If its day's leaderboard has closed, it was practice."""
    counts = goes.c.ranked & (goes.c.day >= earliest_open_day)
    placed = {"ranked": counts, "shortfall": case((counts, score.shortfall))}
    connection.execute(update(goes).where(goes.c.room == room).values(score._asdict() | placed))


def whose(connection: Connection, room: str) -> GoOwner | None:
    row = connection.execute(select(*goes.c[GoOwner._fields]).filter_by(room=room)).first()
    return None if row is None else GoOwner(*row)


def standing_of(connection: Connection, device: str) -> list[StandingGo]:
    """A device's finished, ranked goes at every daily."""
    query = select(*goes.c[StandingGo._fields]).filter_by(device=device, ranked=True)
    return [StandingGo(*row) for row in connection.execute(query.where(_FINISHED))]


def of_replay(connection: Connection, replay: str) -> GoRecord | None:
    return next(iter(_read(connection, _GOES.where(replays.c.id == replay))), None)


def first_finished(connection: Connection, device: str, kind: str, most: int) -> list[GoRecord]:
    """A device's earliest finished go on each of its `most` latest days, the latest day first."""
    own = goes.c.device == device, goes.c.kind == kind, _FINISHED
    days = select(goes.c.day).where(*own).distinct().order_by(goes.c.day.desc()).limit(most)
    return _firsts(connection, _GOES.where(*own, goes.c.day.in_(days.correlate(None))))


def finished_on(connection: Connection, device: str, day: date) -> list[GoRecord]:
    """A device's earliest finished go at each of a day's puzzles."""
    return _firsts(connection, _GOES.where(goes.c.device == device, goes.c.day == day, _FINISHED))


def unfinished(connection: Connection, device: str) -> list[GoRecord]:
    """A device's unfinished goes: the latest day's first, and its ranked ones before the rest."""
    query = _GOES.where(goes.c.device == device, ~_FINISHED)
    order = goes.c.day.desc(), goes.c.ranked.desc(), goes.c.began_at.desc(), goes.c.kind.desc()
    return _read(connection, query.order_by(*order))


def latest_name(connection: Connection, device: str) -> str | None:
    """The name of a device's latest ranked go, or failing that, of its latest go."""
    query = select(goes.c.name).where(goes.c.device == device)
    name: str | None = connection.scalar(
        query.order_by(goes.c.ranked.desc(), goes.c.began_at.desc()).limit(1)
    )
    return name


def ranked(connection: Connection, device: str, kind: str) -> list[RankedGo]:
    """A device's finished, ranked goes, the earliest first."""
    query = select(goes.c.day, goes.c.won, goes.c.result).where(
        goes.c.device == device, goes.c.kind == kind, goes.c.ranked, _FINISHED
    )
    return [RankedGo(*row) for row in connection.execute(query.order_by(goes.c.day))]


def forget(connection: Connection, before: int, in_use: Collection[str]) -> None:
    """Clear what goes with the replays that ended `before`. `replays.forget` does the rest.

    A go on a leaderboard keeps its room, so that its result still opens, and loses its keystrokes.
    Any other goes altogether, once its replay is due to or it has been left for as long.
    """
    expiring = select(replays.c.room).where(replays.c.ended_at < before)
    connection.execute(delete(drafts).where(drafts.c.room.in_(expiring.join(goes, _SAME_ROOM))))
    has_replay = exists().where(_SAME_ROOM, replays.c.ended_at >= before)
    was_opened = exists().where(entries.c.room == goes.c.room, entries.c.at >= before)
    stale = select(goes.c.room).where(
        goes.c.shortfall.is_(None),
        goes.c.began_at < before,
        goes.c.room.not_in(in_use),
        ~has_replay,
        _FINISHED | ~was_opened,
    )
    if cleared := connection.scalars(stale.limit(_CLEARED_AT_ONCE)).all():
        connection.execute(delete(goes).where(goes.c.room.in_(cleared)))
        connection.execute(update(rooms).where(rooms.c.id.in_(cleared)).values(code=None))


def _firsts(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[GoRecord]:
    firsts: dict[tuple[date, str], GoRecord] = {}
    order = goes.c.day.desc(), goes.c.ranked.desc(), goes.c.began_at
    for go in _read(connection, query.order_by(*order)):
        firsts.setdefault((go.day, go.kind), go)
    return list(firsts.values())


def _read(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[GoRecord]:
    return [GoRecord(*row) for row in connection.execute(query)]
