"""A device's record, from its stored results, goes and drills. Every `device` here is a digest."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple, Self

from msgspec import json
from sqlalchemy import Connection

from parlour.dailies.streaks import streaks
from parlour.games.calendar import day_at
from parlour.games.placing import Feat, Grade, Placing
from parlour.millis import Millis
from parlour.records import shapes
from parlour.store.dailies import claims, goes
from parlour.store.records import appearances, drills
from parlour.store.rooms import replays

PAGE = 30
_MOST_SHARES = 1000

_decode_placings = json.Decoder(list[Placing]).decode
_decode_feats = json.Decoder(list[Feat]).decode


def page(
    connection: Connection, device: str, now: Millis, before: int | None = None
) -> shapes.RecordPage:
    """The latest entries, or those that come `before` so many.

    Entries are counted from the earliest, so that new play shifts no page.
    """
    past = _Past.read(connection, device)
    history = past.history
    end = len(history) if before is None else min(before, len(history))
    start = max(0, end - PAGE)
    return shapes.RecordPage(
        summary=past.summary(now),
        entries=past.entries(connection, history[start:end]),
        earlier=start,
    )


def summary(connection: Connection, device: str, now: Millis) -> shapes.RecordSummary:
    return _Past.read(connection, device).summary(now)


def download(connection: Connection, device: str, now: Millis) -> dict[str, Any]:
    """The whole record, with what only the server needs of it. It holds no secret."""
    past = _Past.read(connection, device)
    return {
        "version": 1,
        "saved_at": now,
        "summary": past.summary(now),
        "entries": past.entries(connection, past.history),
        "feats": [
            {"at": each.at, "title": feat.title, "text": feat.text}
            for each in past.played
            for feat in _decode_feats(each.stored.feats)
        ],
        "names": claims.names_of(connection, device),
        "unfinished": [
            {"kind": go.kind, "date": go.day, "name": go.name, "ranked": go.ranked}
            for go in goes.unfinished(connection, device)
        ],
        "misses": [miss._asdict() for miss in drills.misses_of(connection, device)],
    }


class _Played(NamedTuple):
    at: Millis
    stored: appearances.Appearance
    placing: Placing | None


class _Past(NamedTuple):
    """Each list has its earliest first."""

    played: list[_Played]
    drilled: list[shapes.DrillEntry]
    ranked: list[goes.StandingGo]
    daily_name: str | None

    @classmethod
    def read(cls, connection: Connection, device: str) -> Self:
        played = [
            _Played(each.ended_at, each, next(iter(_decode_placings(each.placings)), None))
            for each in appearances.of_device(connection, device)
        ]
        drilled = [
            shapes.DrillEntry(
                at=d.played_at, kind=d.kind, rounds=d.rounds, points=d.points, maximum=d.maximum
            )
            for d in drills.drills_of(connection, device)
        ]
        ranked = goes.standing_of(connection, device)
        return cls(played, drilled, ranked, goes.latest_name(connection, device))

    @property
    def history(self) -> list[_Played | shapes.DrillEntry]:
        return sorted([*self.played, *self.drilled], key=attrgetter("at"))

    def entries(
        self, connection: Connection, chosen: Sequence[_Played | shapes.DrillEntry]
    ) -> tuple[shapes.RecordEntry, ...]:
        """The latest first."""
        linked = [each.stored.replay for each in chosen if isinstance(each, _Played)]
        kept, ranked = replays.kept_among(connection, linked), {go.room for go in self.ranked}
        return tuple(
            _entry(each, kept, ranked) if isinstance(each, _Played) else each
            for each in reversed(chosen)
        )

    def summary(self, now: Millis) -> shapes.RecordSummary:
        history = self.history
        placings = [each.placing for each in self.played if each.placing]
        matches = [each for each in self.played if each.stored.daily is None]
        return shapes.RecordSummary(
            name=placings[-1].name if placings else self.daily_name,
            colour=placings[-1].colour if placings else 0,
            first_at=history[0].at if history else None,
            last_at=history[-1].at if history else None,
            totals=shapes.Totals(
                nights=len({each.stored.room for each in matches}),
                matches=len(matches),
                wins=sum(each.placing.won for each in matches if each.placing),
                dailies=len(self.played) - len(matches),
                drills=len(self.drilled),
            ),
            streaks=tuple(_streaks(self.ranked, day_at(now))),
            grades=_grades(matches),
            solo_grades=_grades([each for each in matches if each.stored.alone]),
            bests=_bests(self.played),
            shares=tuple(_shares(history))[-_MOST_SHARES:],
        )


def _entry(played: _Played, kept: Collection[str], ranked: Collection[str]) -> shapes.RecordEntry:
    at, stored, placing = played
    replay = stored.replay if stored.replay in kept else None
    if stored.daily and stored.day and stored.result:
        return shapes.GoEntry(
            at=at,
            kind=stored.daily,
            date=stored.day,
            ranked=stored.room in ranked,
            result=json.decode(stored.result),
            replay=replay,
        )
    return shapes.MatchEntry(
        at=at,
        game=stored.game,
        night=stored.night,
        players=stored.players,
        placing=placing,
        replay=replay,
    )


def _streaks(ranked: Sequence[goes.StandingGo], today: date) -> Iterator[shapes.Streak]:
    won: dict[str, dict[date, bool]] = defaultdict(dict)
    for go in ranked:
        won[go.kind][go.day] = go.won
    for kind, days in sorted(won.items()):
        current, best = streaks(days, today)
        yield shapes.Streak(kind=kind, played=len(days), current=current, best=best)


def _grades(played: Sequence[_Played]) -> tuple[Grade, ...]:
    earned = (each.placing.grade for each in played if each.placing)
    return tuple({grade.ladder: grade for grade in earned if grade}.values())


def _bests(played: Sequence[_Played]) -> tuple[shapes.PersonalBest, ...]:
    """The titles that their games are proudest of come first. A best stands until it is beaten."""
    best: dict[str, tuple[Feat, Millis]] = {}
    pride: dict[str, int] = {}
    for at, stored, _ in played:
        for place, feat in enumerate(_decode_feats(stored.feats)):
            title = feat.title
            if title not in best or feat.merit > best[title][0].merit:
                best[title] = feat, at
            pride[title] = max(place, pride.get(title, 0))
    return tuple(
        shapes.PersonalBest(title=title, text=best[title][0].text, at=best[title][1])
        for title in sorted(best, key=pride.__getitem__)
    )


def _shares(history: Sequence[_Played | shapes.DrillEntry]) -> Iterator[shapes.Share]:
    for each in history:
        if isinstance(each, shapes.DrillEntry):
            if each.maximum:
                yield _share(each.at, "drill", each.points, each.maximum)
        elif each.placing and each.placing.maximum:
            of: shapes.Occasion = "daily" if each.stored.daily else "match"
            yield _share(each.at, of, each.placing.score, each.placing.maximum)


def _share(at: Millis, of: shapes.Occasion, score: int, maximum: int) -> shapes.Share:
    percent = min(100, round(100 * score / maximum))
    return shapes.Share(at=at, of=of, percent=percent, maximum=maximum)
