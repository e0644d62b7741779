"""What happens in a game, as it is stored. Every moment is in game time."""

from typing import TypeAlias

from parlour.games.game import Event
from parlour.games.letters_numbers.model.options import Options, RoundKind
from parlour.games.letters_numbers.model.reveal import Reveal
from parlour.games.table import PlayerId
from parlour.millis import Millis


class OptionsSet(Event, frozen=True, tag="options_set"):
    options: Options


class Seated(Event, frozen=True, tag="seated"):
    player: PlayerId


class Unseated(Event, frozen=True, tag="unseated"):
    player: PlayerId


class Started(Event, frozen=True, tag="started"):
    plan: tuple[RoundKind, ...]


class RoundOpened(Event, frozen=True, tag="round_opened"):
    kind: RoundKind
    contestants: tuple[PlayerId, ...]
    picker: PlayerId | None
    at: Millis


class LetterDrawn(Event, frozen=True, tag="letter_drawn"):
    letter: str
    at: Millis


class NumberDrawn(Event, frozen=True, tag="number_drawn"):
    number: int
    at: Millis


class TargetSet(Event, frozen=True, tag="target_set"):
    target: int


class ConundrumDealt(Event, frozen=True, tag="conundrum_dealt"):
    word: str
    scramble: str


class ClockStarted(Event, frozen=True, tag="clock_started"):
    at: Millis
    deadline: Millis


class Answered(Event, frozen=True, tag="answered"):
    """A player sent a word or a sum, or buzzed."""

    player: PlayerId
    text: str
    at: Millis


class Readied(Event, frozen=True, tag="readied"):
    player: PlayerId
    ready: bool


class Revealed(Event, frozen=True, tag="revealed"):
    reveal: Reveal


class Ended(Event, frozen=True, tag="ended"):
    ranks: dict[PlayerId, int]


class Reopened(Event, frozen=True, tag="reopened"):
    """The table went back to the lobby. Only format 1 has this: a room now opens a new match."""


RoundEvent: TypeAlias = (
    LetterDrawn
    | NumberDrawn
    | TargetSet
    | ConundrumDealt
    | ClockStarted
    | Answered
    | Readied
    | Revealed
)
AnyEvent: TypeAlias = (
    OptionsSet | Seated | Unseated | Started | RoundOpened | RoundEvent | Ended | Reopened
)
