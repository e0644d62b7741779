"""What a load test counts, and how it is told."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from msgspec import Struct


@dataclass(slots=True)
class Tally:
    """Running counts. The lists have the seconds that each move took."""

    to_ack: list[float] = field(default_factory=list)
    to_screens: list[float] = field(default_factory=list)
    refusals: Counter[str] = field(default_factory=Counter)
    keystrokes: int = 0
    games: int = 0
    reconnections: int = 0
    resends: int = 0
    unfinished: int = 0


class Latency(Struct, frozen=True):
    """Percentiles, in milliseconds."""

    p50: float
    p95: float
    p99: float
    worst: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> Self | None:
        if not (ranked := sorted(seconds)):
            return None
        ranks = (math.ceil(len(ranked) * percent / 100) for percent in (50, 95, 99, 100))
        return cls(*(round(ranked[rank - 1] * 1000, 2) for rank in ranks))

    def __str__(self) -> str:
        return ", ".join(f"{name} {getattr(self, name):.1f} ms" for name in self.__struct_fields__)


class Report(Struct, frozen=True, kw_only=True):
    tables: int
    sockets: int
    seconds: float
    moves: int
    """Acknowledged. The commands that deal a new game are not counted."""
    keystrokes: int
    games: int
    """Played to the end."""
    refusals: dict[str, int]
    reconnections: int
    resends: int
    unfinished: int
    """Commands that had not been acknowledged and shown on every screen by the end."""
    to_ack: Latency | None
    to_every_screen: Latency | None

    @classmethod
    def of(cls, tally: Tally, *, tables: int, sockets: int, seconds: float) -> Self:
        return cls(
            tables=tables,
            sockets=sockets,
            seconds=round(seconds, 3),
            moves=len(tally.to_ack),
            keystrokes=tally.keystrokes,
            games=tally.games,
            refusals=dict(tally.refusals),
            reconnections=tally.reconnections,
            resends=tally.resends,
            unfinished=tally.unfinished,
            to_ack=Latency.of(tally.to_ack),
            to_every_screen=Latency.of(tally.to_screens),
        )

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    def __str__(self) -> str:
        refusals = ", ".join(f"{count:,} {code}" for code, count in self.refusals.items())
        lines = {
            "Tables": f"{self.tables:,}, on {self.sockets:,} sockets",
            "Moves": f"{self.moves:,} in {self.seconds:.1f} s, or {self.rate:.1f} a second",
            "Keystrokes": f"{self.keystrokes:,}",
            "Games finished": f"{self.games:,}",
            "Refusals": refusals or "none",
            "Reconnections": f"{self.reconnections:,}, with {self.resends:,} commands resent",
            "Unfinished moves": f"{self.unfinished:,}",
            "To the ack": self.to_ack or "no moves",
            "To every screen": self.to_every_screen or "no moves",
        }
        return "\n".join(f"{label:<18}{value}" for label, value in lines.items())
