"""A game of Wobble for one detective, against a house whose plays are worked out beforehand.

This is all of Wobble that another game may import.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from msgspec import Struct

from parlour.games.commands import Start
from parlour.games.crossword.equipment import Equipment
from parlour.games.crossword.first_release import FIRST_EQUIPMENT
from parlour.games.crossword.model.commands import Guess, Pass
from parlour.games.crossword.model.events import Laid
from parlour.games.crossword.search.slots import Slot
from parlour.games.game import Context, Event
from parlour.games.table import PlayerId
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.commands import Lay
from parlour.games.wobble.model.events import (
    Equipped,
    OptionsSet,
    Scripted,
    Seated,
    Started,
    WobbleEvent,
)
from parlour.games.wobble.model.first_release import FIRST_FIGURES
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.players.house import crafty
from parlour.games.wobble.players.house.situation import Situation
from parlour.games.wobble.views.build import private_view, public_view

ChaseState: TypeAlias = State
ChaseEvent: TypeAlias = WobbleEvent


class Chase(Struct, frozen=True, kw_only=True, tag="chase"):
    """A script, as it is stored: the options of a game, and every play that the house makes."""

    options: Options
    plays: tuple[Laid, ...]
    equipment: Equipment = FIRST_EQUIPMENT


def begin_chase(chase: Chase, detective: PlayerId) -> ChaseState:
    """The game as it starts, before the house's first play."""
    opening = (
        # The figures never come into it, since a chase has no cards and its house never stalls.
        Equipped(equipment=chase.equipment, figures=FIRST_FIGURES),
        OptionsSet(options=chase.options),
        Scripted(plays=chase.plays),
        Seated(player=detective, place="detective"),
        Started(first=(), second=()),
    )
    return WOBBLE.fold(WOBBLE.initial, opening)


def decide_chase(
    state: ChaseState, detective: PlayerId, command: Guess | Pass, context: Context
) -> Sequence[Event]:
    """What the detective's command makes happen. Raises `RuleError` if it is not allowed."""
    return WOBBLE.decide(state, detective, command, context)


def advance_chase(state: ChaseState, context: Context) -> Sequence[Event]:
    """What happens next with no command, such as the house's next play."""
    return WOBBLE.advance(state, context)


def evolve_chase(state: ChaseState, event: ChaseEvent) -> ChaseState:
    return WOBBLE.evolve(state, event)


@dataclass(frozen=True, slots=True)
class Rehearsal:
    """A game in which the crafty house plays from real racks, so that its plays make a script."""

    state: ChaseState
    detective: PlayerId
    context: Context

    @classmethod
    def deal(cls, context: Context, *, board: int, target: int, guesses: int) -> Self:
        """Start a game with these options, for the one member at the context's table."""
        (member,) = context.table.members
        options = {"board": board, "target": target, "guesses": guesses, "skill": "crafty"}
        lobby, _ = WOBBLE.settle(WOBBLE.fold(WOBBLE.initial, WOBBLE.opening(options)), context)
        dealt, _ = WOBBLE.play(lobby, member.id, Start(), context)
        return cls(dealt, member.id, context)

    @property
    def script(self) -> Chase:
        """The house's plays so far."""
        crossword = self.state.crossword
        plays = (event for event in crossword.history if isinstance(event, Laid))
        return Chase(options=self.state.options, plays=tuple(plays), equipment=crossword.equipment)

    def after_detective(self, command: Guess | Pass) -> Self:
        """The game after a command of the detective's, and all that follows from it."""
        return self._after(self.detective, command)

    def after_house(self, suits: Callable[[Slot], bool]) -> Self | None:
        """The game after the house's play in a slot that suits, or None if it has no such play."""
        state, context = self.state, self.context
        private = private_view(state, context.table, HOUSE)
        assert private is not None, "the house holds the chair"
        situation = Situation(public_view(state, context.table), private, context.lexicon)
        play = crafty.choose_among(filter(suits, situation.slots), situation, context.random)
        return self._after(HOUSE, Lay.of(play.tiles)) if play else None

    def _after(self, seat: PlayerId, command: Guess | Pass | Lay) -> Self:
        state, _ = WOBBLE.play(self.state, seat, command, self.context)
        return replace(self, state=state)
