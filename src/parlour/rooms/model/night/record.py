"""What a room has played tonight, as its stored results have it."""

from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple, Self

from msgspec import json

from parlour.games.placing import Feat, Placing
from parlour.games.table import PlayerId
from parlour.rooms.model.night.points import Scorecard, scorecard
from parlour.rooms.model.night.shapes import FinishedMatch

KEPT = 200

_decode_feats = json.Decoder(list[Feat]).decode


class Played(NamedTuple):
    match: FinishedMatch
    card: Scorecard
    feats: str
    """As JSON: only a finale needs to read them."""

    @classmethod
    def of(cls, match: FinishedMatch, card: Scorecard | None, feats: str) -> Self:
        """A match from before format 3 has no card, and is scored by its placings alone."""
        return cls(match, card or scorecard(match.placings, persons={}), feats)


class NightTally(NamedTuple):
    """One person's night so far."""

    placing: Placing
    """Their latest."""
    points: int
    gained: int
    played: int
    won: int


@dataclass(frozen=True)
class Night:
    played: tuple[Played, ...] = ()
    """The latest `KEPT`, the oldest first."""

    def after(self, latest: Played) -> Self:
        return type(self)((*self.played, latest)[-KEPT:])

    @cached_property
    def matches(self) -> tuple[FinishedMatch, ...]:
        return tuple([each.match for each in self.played])

    @property
    def feats(self) -> list[tuple[PlayerId, Feat]]:
        """Each with its person: every match's proudest title, then every match's next."""
        graded = []
        for _, card, stored in self.played:
            feats = _decode_feats(stored)
            titles = list(dict.fromkeys(feat.title for feat in feats))
            graded += [
                (titles.index(f.title), card.persons.get(f.player, f.player), f) for f in feats
            ]
        return [(person, feat) for _, person, feat in sorted(graded, key=itemgetter(0))]

    @cached_property
    def tallies(self) -> dict[PlayerId, NightTally]:
        """For each person who has been placed. Every view needs them."""
        placings: dict[PlayerId, list[Placing]] = {}
        for match, card, _ in self.played:
            for placing in match.placings:
                if placing.computer is None:
                    person = card.persons.get(placing.player, placing.player)
                    placings.setdefault(person, []).append(placing)
        return {
            person: NightTally(
                placing=own[-1],
                points=self._points(person),
                gained=self.played[-1].card.points.get(person, 0),
                played=len(own),
                won=sum([placing.won for placing in own]),
            )
            for person, own in placings.items()
        }

    def _points(self, person: PlayerId) -> int:
        """A missed match gives its average, unless they had gone for good by then."""
        cards = [each.card for each in self.played]
        while person not in cards[-1].points:
            cards.pop()
        return sum([card.points.get(person, card.average) for card in cards])
