"""One change to a room, worked out in full before any of it is saved or shown."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from msgspec import structs

from parlour.games.game import Context, Event, Games
from parlour.millis import Millis
from parlour.rooms.model.evolve import evolve
from parlour.rooms.model.state import Match, RoomState
from parlour.words.lexicon import Lexicon


@dataclass(slots=True)
class Step:
    """Collects events, and keeps `state` as it would be after them. To refuse, just drop it.

    Whatever is handed a step refuses by raising `RuleError`, and may have emitted events by then.
    """

    games: Games
    state: RoomState
    now: Millis
    random: Random
    lexicon: Lexicon
    new_id: Callable[[], str]
    """Gives an id that nobody can guess, even if `random` is seeded."""
    has_screen: bool = False
    """Whether this node holds a shared screen of the room's."""
    events: list[Event] = field(default_factory=list)

    @property
    def match(self) -> Match:
        return self.state.match

    @property
    def context(self) -> Context:
        state = self.state
        return Context(
            now=state.game_time(self.now),
            table=state.table,
            random=self.random,
            lexicon=state.table_lexicon(self.lexicon),
            pack=state.pack.words if state.pack else (),
        )

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = evolve(self.state, event, self.now, self.games)
        self.events += events

    def advance_game(self) -> None:
        """Emit all that the game does with no command."""
        match = self.match
        after, events = match.game.settle(
            match.state, self.context, paused=match.paused_at is not None
        )
        if events:
            self.state = structs.replace(self.state, match=structs.replace(match, state=after))
            self.events += events

    def copy(self) -> "Step":
        return replace(self, events=list(self.events))
