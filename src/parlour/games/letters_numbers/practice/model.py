"""A drill: its state and its events. Each round is a match, so that none of this ever grows."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.drill import Practised
from parlour.games.game import Event
from parlour.games.letters_numbers.model.evolve import evolve as evolve_round
from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.solo.rounds import SoloEvent

NumbersGrade: TypeAlias = Literal["easy", "medium", "hard", "expert"]

_RECENT = 30


class DrillSettings(Struct, frozen=True, kw_only=True):
    """What the player can change at any time."""

    clock: bool = True
    grade: NumbersGrade = "medium"
    """Of a numbers round."""


class Progress(Struct, frozen=True, kw_only=True):
    """All that one round of a drill hands to the next."""

    kind: RoundKind = "letters"
    settings: DrillSettings = DrillSettings()
    rounds: int = 0
    """Those that have counted, as have the next two."""
    points: int = 0
    maximum: int = 0
    due: tuple[str, ...] = ()
    """The missed words that have yet to return."""
    recent: tuple[str, ...] = ()
    """The words of the latest rounds."""


class Continued(Event, frozen=True, tag="continued"):
    progress: Progress


class SettingsChanged(Event, frozen=True, tag="settings_changed"):
    settings: DrillSettings


class Returned(Event, frozen=True, tag="returned"):
    """The round is made of a word that was missed."""

    word: str


DrillEvent: TypeAlias = Continued | SettingsChanged | Returned | Practised | SoloEvent


class Drill(Struct, frozen=True, kw_only=True):
    progress: Progress = Progress()
    state: State = State()
    """The round in hand, as a game of Letters & Numbers that has no other."""
    returned: str | None = None
    practised: Practised | None = None

    @property
    def number(self) -> int:
        """Of the round in hand."""
        return self.progress.rounds + (self.practised is None)


def evolve(drill: Drill, event: DrillEvent) -> Drill:
    progress = drill.progress
    match event:
        case Continued():
            return replace(drill, progress=event.progress)
        case SettingsChanged():
            return replace(drill, progress=replace(progress, settings=event.settings))
        case Returned():
            due = tuple(word for word in progress.due if word != event.word)
            return replace(drill, progress=replace(progress, due=due), returned=event.word)
        case Practised():
            return replace(drill, progress=_after(progress, event), practised=event)
        case _:
            return replace(drill, state=evolve_round(drill.state, event))


def _after(progress: Progress, round_: Practised) -> Progress:
    return replace(
        progress,
        rounds=progress.rounds + 1,
        points=progress.points + round_.points,
        maximum=progress.maximum + round_.maximum,
        recent=(*progress.recent, round_.word)[-_RECENT:] if round_.word else progress.recent,
    )
