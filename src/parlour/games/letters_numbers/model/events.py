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


class TeamsJoined(Event, frozen=True, tag="teams_joined"):
    """These players are now in these teams. The others stay where they were."""

    teams: dict[PlayerId, int]


class JuniorMarked(Event, frozen=True, tag="junior_marked"):
    player: PlayerId
    junior: bool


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


class TilesSet(Event, frozen=True, tag="tiles_set"):
    """A round got all its tiles at once, in place of any that had been drawn."""

    letters: str = ""
    numbers: tuple[int, ...] = ()
    target: int = 0
    pack_word: str = ""
    """The word of the room's pack that the letters hide."""


class ConundrumDealt(Event, frozen=True, tag="conundrum_dealt"):
    word: str
    scramble: str
    others: tuple[str, ...] = ()
    """Any other solutions. Only a scramble that was typed in, or is the pack's, can have them."""
    from_pack: bool = False


class ClockStarted(Event, frozen=True, tag="clock_started"):
    at: Millis
    deadline: Millis | None
    """None in a game with no clock."""


class TimeCalled(Event, frozen=True, tag="time_called"):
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


class Rejudged(Event, frozen=True, tag="rejudged"):
    """The host ruled on a word, so the round on show came out differently."""

    reveal: Reveal


class WordsRetired(Event, frozen=True, tag="words_retired"):
    """The room's earlier games had these words of its pack."""

    words: tuple[str, ...]


class Ended(Event, frozen=True, tag="ended"):
    ranks: dict[PlayerId, int]


class Reopened(Event, frozen=True, tag="reopened"):
    """The table went back to the lobby. Only format 1 has this: a room now opens a new match."""


RoundEvent: TypeAlias = (
    LetterDrawn
    | NumberDrawn
    | TargetSet
    | TilesSet
    | ConundrumDealt
    | ClockStarted
    | TimeCalled
    | Answered
    | Readied
    | Revealed
    | Rejudged
)
AnyEvent: TypeAlias = (
    OptionsSet
    | Seated
    | Unseated
    | TeamsJoined
    | JuniorMarked
    | WordsRetired
    | Started
    | RoundOpened
    | RoundEvent
    | Ended
    | Reopened
)
