"""What the player is shown of a drill."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.practice.model import Drill, DrillSettings
from parlour.games.letters_numbers.views.build import public_view as table_view
from parlour.games.letters_numbers.views.shapes import PublicView
from parlour.games.table import Table


class DrillTotals(Struct, frozen=True):
    """Of the rounds that have counted."""

    rounds: int
    points: int
    maximum: int


class Lesson(Struct, frozen=True, kw_only=True):
    """The word that a round had to find. Unless it was `found`, it will come back."""

    word: str
    found: bool
    returned: bool
    """Whether the round was made of it because it had been missed before."""


class DrillView(PublicView, frozen=True, kw_only=True):
    """A table of one, with the round in hand, and how the drill is going."""

    kind: RoundKind
    settings: DrillSettings
    totals: DrillTotals
    counted: bool
    """False until the reveal, and for a round whose time ran out with nobody there."""
    lesson: Lesson | None
    """Null until the reveal, and for numbers."""


def public_view(drill: Drill, table: Table) -> DrillView:
    progress, view = drill.progress, table_view(drill.state, table)
    if round_ := view.round:
        sequel = "round" if round_.sequel else None
        round_ = replace(round_, number=drill.number, callable_from=None, sequel=sequel)
    return DrillView(
        **asdict(replace(view, round=round_)),
        kind=progress.kind,
        settings=progress.settings,
        totals=DrillTotals(progress.rounds, progress.points, progress.maximum),
        counted=drill.practised is not None,
        lesson=_show_lesson(drill),
    )


def _show_lesson(drill: Drill) -> Lesson | None:
    if (round_ := drill.practised) is None or round_.word is None:
        return None
    return Lesson(word=round_.word, found=round_.found, returned=drill.returned is not None)
