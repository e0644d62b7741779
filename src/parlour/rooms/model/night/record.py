"""What a room has played tonight, as its stored results have it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Self

from msgspec import json

from parlour.games.placing import Feat, Placing
from parlour.games.table import PlayerId
from parlour.rooms.model.night.points import points_of
from parlour.rooms.model.night.shapes import FinishedMatch

KEPT = 200

_decode_feats = json.Decoder(list[Feat]).decode


@dataclass(slots=True)
class Tally:
    """One player's night so far. Points are counted from the average, which is everybody's."""

    placing: Placing
    """Their latest."""
    above_average: int = 0
    latest_above_average: int = 0
    played: int = 0
    won: int = 0


@dataclass(frozen=True)
class Night:
    matches: tuple[FinishedMatch, ...] = ()
    """The latest `KEPT`, the oldest first."""
    stored_feats: tuple[str, ...] = ()
    """Each match's, as JSON: only a finale needs to read them."""

    def after(self, match: FinishedMatch, feats: Sequence[Feat]) -> Self:
        stored = (*self.stored_feats, json.encode(feats).decode())
        return type(self)((*self.matches, match)[-KEPT:], stored[-KEPT:])

    @property
    def feats(self) -> list[Feat]:
        """Those of each match's proudest title, then those of each match's next, and so on."""
        graded: list[tuple[int, Feat]] = []
        for feats in map(_decode_feats, self.stored_feats):
            titles = list(dict.fromkeys(feat.title for feat in feats))
            graded += [(titles.index(feat.title), feat) for feat in feats]
        return [feat for _, feat in sorted(graded, key=itemgetter(0))]

    @cached_property
    def tallies(self) -> tuple[dict[PlayerId, Tally], list[int]]:
        """Each person's tally, and each match's average. Every view needs them."""
        tallies: dict[PlayerId, Tally] = {}
        averages = []
        for match in self.matches:
            each, average = points_of(match.placings)
            averages.append(average)
            for placing, points in zip(match.placings, each, strict=True):
                if placing.computer is None:
                    if (tally := tallies.get(placing.player)) is None:
                        tally = tallies[placing.player] = Tally(placing)
                    tally.placing = placing
                    tally.above_average += points - average
                    tally.latest_above_average = (
                        points - average if match is self.matches[-1] else 0
                    )
                    tally.played += 1
                    tally.won += placing.won
        return tallies, averages
