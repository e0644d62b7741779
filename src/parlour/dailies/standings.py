"""How a device stands: today's ticks, the leaderboards, and its own history."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import Connection

from parlour.dailies.puzzles import Puzzles
from parlour.dailies.shapes import (
    FIRST_KINDS,
    Dailies,
    History,
    Leader,
    Leaderboard,
    OwnGo,
    PuzzleInfo,
    ReplayedDaily,
)
from parlour.dailies.streaks import Streaks, streaks
from parlour.errors import RuleError
from parlour.games import calendar
from parlour.games.daily import AnyDaily
from parlour.node.services import Services
from parlour.rooms.live.heirs import heirs_token
from parlour.rooms.model.names import clean_name, name_key
from parlour.rooms.model.people.keys import digest
from parlour.store.dailies import claims, goes, leaderboards
from parlour.words.rudeness import masked_name

_LEADERS = 50
_DAYS_OF_HISTORY = 60


class Standings:
    """Methods raise `RuleError` for a day that has no puzzle. No device is one with no past."""

    def __init__(self, services: Services, puzzles: Puzzles) -> None:
        self._database = services.database
        self._clock = services.clock
        self._puzzles = puzzles

    async def dailies(
        self, device: str = "", wanted: date | None = None, name: str | None = None
    ) -> Dailies:
        """A day's puzzles, and whether a go at each would be ranked under this name."""
        now, holder, offered = self._clock.now(), digest(device), self._puzzles.offered
        today = calendar.day_at(now)
        day = calendar.playable_day(wanted, today)
        key = None if name is None else name_key(clean_name(name))

        def look(connection: Connection) -> _Day:
            return _Day(
                goes.latest_name(connection, holder),
                key is not None and claims.is_taken(connection, key, holder, today),
                {kind: leaderboards.size(connection, day, kind) for kind in offered},
                claims.spent(connection, holder, day),
                goes.finished_on(connection, holder, day),
                goes.unfinished(connection, holder),
                {kind: goes.ranked(connection, holder, kind) for kind in offered},
            )

        found = await self._database.read(look)
        finished = {go.kind: await self.own_go(go, device) for go in found.finished}
        unfinished = [await self.own_go(go, device) for go in found.unfinished]
        puzzles = [
            PuzzleInfo(
                kind=kind,
                title=daily.title,
                players=found.sizes[kind],
                ranked=day == today and not found.name_is_taken and kind not in found.spent,
                finished=finished.get(kind),
                streak=_streaks(found.ranked[kind], today).current,
            )
            for kind, daily in offered.items()
        ]
        return Dailies(
            date=day,
            number=calendar.number_of(day),
            today=today,
            first_date=min(calendar.FIRST_DAY, today),
            next_in=calendar.end_of(today) - now,
            name=found.name,
            name_is_taken=found.name_is_taken,
            puzzles=tuple(each for each in puzzles if each.kind in FIRST_KINDS),
            unfinished=tuple(each for each in unfinished if each.kind in FIRST_KINDS),
            more_puzzles=tuple(each for each in puzzles if each.kind not in FIRST_KINDS),
            more_unfinished=tuple(each for each in unfinished if each.kind not in FIRST_KINDS),
        )

    async def leaderboard(
        self, daily: AnyDaily, device: str = "", wanted: date | None = None
    ) -> Leaderboard:
        day = calendar.playable_day(wanted, calendar.day_at(self._clock.now()))
        holder = digest(device)
        players, placings = await self._database.read(
            partial(leaderboards.read, day=day, kind=daily.kind, most=_LEADERS, device=holder)
        )
        lines = (
            Leader(rank=rank, name=masked_name(name), result=json.decode(result), you=by == holder)
            for rank, name, by, result in placings
        )
        return Leaderboard(kind=daily.kind, date=day, players=players, placings=tuple(lines))

    async def history(self, daily: AnyDaily, device: str = "") -> dict[str, Any]:
        """The fields of a `History`, and of the daily's own summary beside them."""
        holder = digest(device)
        ranked, latest = await self._database.read(
            lambda connection: (
                goes.ranked(connection, holder, daily.kind),
                goes.first_finished(connection, holder, daily.kind, _DAYS_OF_HISTORY),
            )
        )
        current, best = _streaks(ranked, calendar.day_at(self._clock.now()))
        history = History(
            played=len(ranked),
            won=sum(go.won for go in ranked),
            streak=current,
            best_streak=best,
            goes=tuple([await self.own_go(go, device) for go in latest]),
        )
        summary = daily.summarise([json.decode(go.result, type=daily.result) for go in ranked])
        return asdict(history) | asdict(summary)

    async def replayed(self, replay: str) -> ReplayedDaily:
        """Raises `RuleError` unless there is a replay of a daily with this id."""
        find = partial(goes.of_replay, replay=replay)
        go = await self._database.read(find) if replay.isprintable() else None
        if go is None:
            raise RuleError("unknown_replay", "There is no replay of a daily at this link.")
        return ReplayedDaily(
            kind=go.kind,
            date=go.day,
            number=calendar.number_of(go.day),
            opens_in=max(0, calendar.end_of(go.day) - self._clock.now()),
        )

    async def own_go(self, go: goes.GoRecord, device: str) -> OwnGo:
        earliest_open_day = calendar.earliest_open_day(self._clock.now())
        if go.inherited:
            token = heirs_token(go.room, device)
        else:
            token = await self._puzzles.token(device, go.room)
        return OwnGo(
            kind=go.kind,
            date=go.day,
            number=calendar.number_of(go.day),
            name=go.name,
            ranked=go.ranked,
            late=go.result is None and go.day < earliest_open_day,
            code=go.code,
            token=token,
            result=None if go.result is None else json.decode(go.result),
            replay=go.replay,
        )


class _Day(NamedTuple):
    name: str | None
    name_is_taken: bool
    sizes: Mapping[str, int]
    spent: Collection[str]
    finished: Sequence[goes.GoRecord]
    unfinished: Sequence[goes.GoRecord]
    ranked: Mapping[str, Sequence[goes.RankedGo]]


def _streaks(ranked: Sequence[goes.RankedGo], today: date) -> Streaks:
    return streaks({go.day: go.won for go in ranked}, today)
