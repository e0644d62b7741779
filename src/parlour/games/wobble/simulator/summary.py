"""What a run of games comes to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, median
from typing import Self

from msgspec import Struct
from msgspec.structs import asdict

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.wobble.simulator.games import Outcome

_Z = NormalDist().inv_cdf(0.975)


class WinRate(Struct, frozen=True, kw_only=True):
    """How often the detectives won, with Wilson's 95% interval."""

    games: int
    detective_wins: int
    win_rate: float
    interval: tuple[float, float]

    @classmethod
    def of(cls, wins: int, games: int) -> Self:
        centre = (wins + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        low, high = round(max(0.0, centre - reach), 4), round(min(1.0, centre + reach), 4)
        return cls(games=games, detective_wins=wins, win_rate=wins / games, interval=(low, high))


class RoundCount(Struct, frozen=True):
    """The games that each side won in one round."""

    round: int
    detectives: int
    mastermind: int


class SheetCounts(Struct, frozen=True, kw_only=True):
    """All the sheets, and those that were short, inside another, or a table's second of a word."""

    all: int
    short: int
    nested: int
    repeated: int


class Summary(WinRate, frozen=True, kw_only=True):
    """A run's win rate, how long its games were, and the rate in the games that held each card."""

    median_rounds: float
    rounds: tuple[RoundCount, ...]
    cards: dict[CardId, WinRate]
    sheets: SheetCounts

    def share_over_by(self, last_round: int) -> float:
        return (
            sum(each.detectives + each.mastermind for each in self.rounds[:last_round]) / self.games
        )


def summarise(outcomes: Sequence[Outcome]) -> Summary:
    """Sum up one game or more, in any order."""
    endings = Counter((each.rounds, each.winner) for each in outcomes)
    won = [each for each in outcomes if each.winner == "detectives"]
    dealt = Counter(card for each in outcomes for card in each.cards)
    won_with = Counter(card for each in won for card in each.cards)
    return Summary(
        **asdict(WinRate.of(len(won), len(outcomes))),
        median_rounds=median(each.rounds for each in outcomes),
        rounds=tuple(
            RoundCount(number, endings[number, "detectives"], endings[number, "mastermind"])
            for number in range(1, max(each.rounds for each in outcomes) + 1)
        ),
        cards={card: WinRate.of(won_with[card], dealt[card]) for card in sorted(dealt)},
        sheets=SheetCounts(
            all=sum(each.sheets for each in outcomes),
            short=sum(each.short_sheets for each in outcomes),
            nested=sum(each.nested_sheets for each in outcomes),
            repeated=sum(each.repeated_sheets for each in outcomes),
        ),
    )
