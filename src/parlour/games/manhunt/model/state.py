"""Everything about one manhunt, secrets included."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from parlour.games.crossword.board import Board
from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.model.state import Crossword
from parlour.games.game import Moment, Phase
from parlour.games.manhunt.model.events import Result
from parlour.games.manhunt.model.options import Options
from parlour.games.manhunt.model.squad import Squad, SquadId
from parlour.games.table import PlayerId
from parlour.millis import Millis


class Bulletin(Struct, frozen=True, kw_only=True):
    """Something that everyone is told. It never holds a letter or a mark."""

    id: int
    kind: Literal["laid", "guessed", "cracked", "passed", "lapsed", "arrested"]
    squad: SquadId | None = None
    player: PlayerId | None = None
    sheets: tuple[int, ...] = ()
    points: int = 0


class State(Struct, frozen=True, kw_only=True):
    options: Options = Options()
    crossword: Crossword = Crossword(Board(0), TODAYS_EQUIPMENT)
    """What the house has laid, with no guess on it."""
    retired: tuple[str, ...] = ()
    streaks: Mapping[PlayerId, int] = {}
    roster: Mapping[PlayerId, SquadId] = {}
    """In the order in which they came to their squads."""
    settled: frozenset[PlayerId] = frozenset()
    """Those who chose their squad."""
    squads: Mapping[SquadId, Squad] = {}
    """Empty until the start."""
    round: int = 0
    deadline: Millis = 0
    last_call: Millis | None = None
    bulletins: tuple[Bulletin, ...] = ()
    captors: tuple[PlayerId, ...] = ()
    """Those whose guess made an arrest."""
    result: Result | None = None

    @property
    def phase(self) -> Phase:
        return "over" if self.result else "playing" if self.squads else "lobby"

    @property
    def house_score(self) -> int:
        return self.options.head_start + sum(sheet.points for sheet in self.crossword.sheets)

    @property
    def round_ends_at(self) -> Millis:
        return min(self.deadline, self.last_call or self.deadline)

    def members(self, squad: SquadId) -> tuple[PlayerId, ...]:
        return tuple(player for player, own in self.roster.items() if own == squad)

    def squad_of(self, player: PlayerId) -> Squad | None:
        """None in the lobby, and for a watcher."""
        return self.squads.get(self.roster[player]) if player in self.roster else None

    def moment(self) -> Moment:
        return Moment(self.phase, self.round, "detectives" if self.phase == "playing" else "")
