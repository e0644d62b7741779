"""What the player is shown of a go, and of their earlier ones."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import asdict

from parlour.games.calendar import number_of
from parlour.games.letters_numbers.daily.model import Go, Points
from parlour.games.letters_numbers.views.build import public_view as table_view
from parlour.games.letters_numbers.views.shapes import PublicView
from parlour.games.table import Table

KIND = "letters-numbers"


class DailyRoundsView(PublicView, frozen=True, kw_only=True):
    """A table of one, and which go this is."""

    kind: str
    date: date
    number: int
    ranked: bool
    result: Points | None
    """Null until the go is over."""


class Scores(Struct, frozen=True):
    """What this daily adds to a device's history."""

    goes_by_score: dict[int, int]


def public_view(go: Go, table: Table) -> DailyRoundsView:
    assert go.sitting is not None, "a go's room begins with it"
    return DailyRoundsView(
        **asdict(table_view(go.state, table)),
        kind=KIND,
        date=go.sitting.day,
        number=number_of(go.sitting.day),
        ranked=go.sitting.ranked,
        result=go.result if go.state.phase == "over" else None,
    )


def count_scores(results: Sequence[Points]) -> Scores:
    return Scores(Counter(sorted(result.score for result in results)))
