"""One change to a room, worked out in full before any of it is saved or shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from parlour.games.game import Context, Event, Game, Moment
from parlour.millis import Millis
from parlour.rooms.model.evolve import evolve
from parlour.rooms.model.state import RoomState
from parlour.words.lexicon import Lexicon


@dataclass(slots=True)
class Step:
    """Collects events, and keeps `state` as it would be after them. To refuse, just drop it."""

    game: Game[Any]
    state: RoomState
    now: Millis
    random: Random
    lexicon: Lexicon
    new_id: Callable[[], str]
    """Gives an id that nobody can guess, even if `random` is seeded."""
    events: list[Event] = field(default_factory=list)

    @property
    def moment(self) -> Moment:
        return self.game.moment(self.state.game)

    @property
    def context(self) -> Context:
        state = self.state
        now = state.game_time(self.now)
        return Context(now=now, table=state.table, random=self.random, lexicon=self.lexicon)

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = evolve(self.game, self.state, event, self.now)
        self.events += events
