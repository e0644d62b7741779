"""How a device stands: today's ticks, the leaderboards, and its own history."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from parlour.dailies.puzzles import Puzzles
from parlour.dailies.views import Dailies, History, Leader, Leaderboard, OwnGo, PuzzleInfo
from parlour.games.dailies.calendar import FIRST_DAY, day_at, end_of, number_of, playable_day
from parlour.games.dailies.model.events import Result
from parlour.games.dailies.model.puzzle import KINDS, TITLES, Kind, read_kind
from parlour.games.dailies.streaks import Streaks, streaks
from parlour.node.services import Services
from parlour.rooms.model.names import clean_name, name_key
from parlour.rooms.model.people.keys import digest
from parlour.store import claims, goes, leaderboards
from parlour.words.rudeness import masked_name

_LEADERS = 50
_UNFINISHED = 12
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
        now, holder = self._clock.now(), digest(device)
        today = day_at(now)
        day = playable_day(wanted, today)
        key = None if name is None else name_key(clean_name(name))

        def look(connection: Connection) -> _Day:
            return _Day(
                goes.latest_name(connection, holder),
                key is not None and claims.owner(connection, key) not in (None, holder),
                leaderboards.sizes(connection, day),
                goes.kinds_begun(connection, holder, day),
                {go.kind: go for go in goes.finished_on(connection, holder, day)},
                goes.unfinished(connection, holder, _UNFINISHED),
                {kind: goes.ranked_scores(connection, holder, kind) for kind in KINDS},
            )

        found = await self._database.read(look)
        finished = {kind: await self._own(go, device) for kind, go in found.finished.items()}
        return Dailies(
            date=day,
            number=number_of(day),
            today=today,
            first_date=min(FIRST_DAY, today),
            next_in=end_of(today) - now,
            name=found.name,
            name_is_taken=found.name_is_taken,
            puzzles=tuple(
                PuzzleInfo(
                    kind=kind,
                    title=TITLES[kind],
                    players=found.sizes.get(kind, 0),
                    ranked=day == today and not found.name_is_taken and kind not in found.begun,
                    finished=finished.get(kind),
                    streak=_streaks(found.scores[kind], today).current,
                )
                for kind in KINDS
            ),
            unfinished=tuple([await self._own(go, device) for go in found.unfinished]),
        )

    async def leaderboard(
        self, kind: Kind, device: str = "", wanted: date | None = None
    ) -> Leaderboard:
        day, holder = playable_day(wanted, day_at(self._clock.now())), digest(device)
        placings, sizes = await self._database.read(
            lambda connection: (
                leaderboards.leaders(connection, day, kind, _LEADERS, holder),
                leaderboards.sizes(connection, day),
            )
        )
        return Leaderboard(
            kind=kind,
            date=day,
            players=sizes.get(kind, 0),
            placings=tuple(
                Leader(
                    rank=rank, name=masked_name(name), result=_result(score), you=owner == holder
                )
                for rank, name, owner, score in placings
            ),
        )

    async def history(self, kind: Kind, device: str = "") -> History:
        holder = digest(device)
        scores, latest = await self._database.read(
            lambda connection: (
                goes.ranked_scores(connection, holder, kind),
                goes.first_finished(connection, holder, kind, _DAYS_OF_HISTORY),
            )
        )
        wins = Counter(score.guesses for score in scores.values() if score.won)
        current, best = _streaks(scores, day_at(self._clock.now()))
        return History(
            played=len(scores),
            won=wins.total(),
            streak=current,
            best_streak=best,
            wins_by_guesses=dict(sorted(wins.items())),
            goes=tuple([await self._own(go, device) for go in latest]),
        )

    async def _own(self, go: goes.GoRecord, device: str) -> OwnGo:
        return await own_go(self._puzzles, go, device)


class _Day(NamedTuple):
    name: str | None
    name_is_taken: bool
    sizes: Mapping[str, int]
    begun: Collection[str]
    finished: Mapping[str, goes.GoRecord]
    unfinished: Sequence[goes.GoRecord]
    scores: Mapping[Kind, Mapping[date, goes.Score]]


async def own_go(puzzles: Puzzles, go: goes.GoRecord, device: str) -> OwnGo:
    return OwnGo(
        kind=read_kind(go.kind),
        date=go.day,
        number=number_of(go.day),
        name=go.name,
        ranked=go.ranked,
        code=go.code,
        token=await puzzles.token(device, go.room),
        result=None if go.score is None else _result(go.score),
    )


def _result(score: goes.Score) -> Result:
    return Result(**score._asdict())


def _streaks(scores: Mapping[date, goes.Score], today: date) -> Streaks:
    return streaks({day: score.won for day, score in scores.items()}, today)
