"""What the host can set, and the rounds that follow from it."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.commands import bad_options, change_options

RoundKind: TypeAlias = Literal["letters", "numbers", "conundrum"]
Scoring: TypeAlias = Literal["everyone", "best"]

MOST_ROUNDS = 6
"""Of `letters_rounds` and `numbers_rounds` together."""
LONGEST_GAME = 20
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 120
MOST_TEAMS = 10

_LIMITS = {"letters_rounds": (0, MOST_ROUNDS), "numbers_rounds": (0, MOST_ROUNDS)}
_COUNTS = {"letters_rounds", "numbers_rounds", "conundrum"}
_KINDS: dict[str, RoundKind] = {"L": "letters", "N": "numbers", "C": "conundrum"}


class Format(Struct, frozen=True):
    """A well-known value of the option `rounds`."""

    name: str
    rounds: str


_TELEVISION = Format("Television", "LLNLLNLLNLLLLNC")
FORMATS = (Format("Original", "LNLNLC"), Format("Club", "LLLNLLLNC"), _TELEVISION)


class Options(Struct, frozen=True, kw_only=True):
    """The set-up of a game."""

    letters_rounds: int = 3
    numbers_rounds: int = 2
    seconds: int = 30
    """0 is no clock."""
    conundrum: bool = True
    tv_rules: bool = False
    rounds: str | None = None
    """The initial of every round. Without it they follow `tv_rules`, or else the counts."""
    scoring: Scoring | None = None
    """Who scores. Without it, that follows `tv_rules`."""
    typed_tiles: bool = False
    """Whether the host types in each round's tiles."""
    teams: int = 0

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Raises `RuleError` unless a host may ask for these changes."""
        wanted = change_options(self, {**_superseded(changes), **changes}, _LIMITS)
        if wanted.rounds is not None:
            wanted = replace(wanted, rounds=_read_rounds(wanted.rounds))
        if wanted.letters_rounds + wanted.numbers_rounds > MOST_ROUNDS:
            raise bad_options(f"letters and numbers rounds can come to {MOST_ROUNDS} at most")
        if not wanted.plan:
            raise bad_options("a game needs at least one round")
        if wanted.seconds and not SHORTEST_CLOCK <= wanted.seconds <= LONGEST_CLOCK:
            advice = f"choose from {SHORTEST_CLOCK} to {LONGEST_CLOCK}, or 0 for no clock"
            raise bad_options(advice, "seconds")
        if wanted.teams and not 2 <= wanted.teams <= MOST_TEAMS:
            raise bad_options(f"choose from 2 to {MOST_TEAMS}, or 0 for no teams", "teams")
        return wanted

    @property
    def plan(self) -> tuple[RoundKind, ...]:
        """The rounds in order. By the counts, letters and numbers take turns while both last."""
        pairs = zip_longest("L" * self.letters_rounds, "N" * self.numbers_rounds, fillvalue="")
        counted = "".join(map("".join, pairs)) + "C" * self.conundrum
        initials = self.rounds or (_TELEVISION.rounds if self.tv_rules else counted)
        return tuple(_KINDS[initial] for initial in initials)

    @property
    def who_scores(self) -> Scoring:
        return self.scoring or ("best" if self.tv_rules else "everyone")

    @property
    def fewest_consonants(self) -> int:
        return 4 if self.tv_rules else 3


def _superseded(changes: Mapping[str, Any]) -> dict[str, None]:
    """The earlier choices that would otherwise keep these changes from having their effect."""
    if changes.get("tv_rules"):
        return {"rounds": None, "scoring": None}
    return {"rounds": None} if _COUNTS & changes.keys() else {}


def _read_rounds(typed: str) -> str:
    initials = "".join(typed.split()).upper()
    if stray := next((each for each in initials if each not in _KINDS), None):
        advice = "use L for letters, N for numbers and C for a conundrum"
        raise bad_options(f"{stray!r} is no kind of round; {advice}", "rounds")
    if not initials:
        raise bad_options("a game needs at least one round", "rounds")
    if len(initials) > LONGEST_GAME:
        why = f"that is {len(initials)} rounds, and a game has {LONGEST_GAME} at most"
        raise bad_options(why, "rounds")
    return initials
