"""The contract that a game fulfils.

A game is a bundle of pure functions over immutable state. Live rooms, replays, the simulator and
the tests all drive a game through this contract and through nothing else.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from parlour.errors import RuleError
from parlour.games.commands import Command
from parlour.games.placing import DailyOutcome, Feat, Placing
from parlour.games.table import PlayerId, PlayerView, Table
from parlour.millis import Millis
from parlour.words.lexicon import Lexicon

State = TypeVar("State")

Phase: TypeAlias = Literal["lobby", "playing", "over"]

_WRONG_PHASE: dict[Phase, tuple[str, str]] = {
    "lobby": ("not_started", "The game has not started yet."),
    "playing": ("already_started", "The game is already under way."),
    "over": ("game_over", "The game is over."),
}

_MOST_ADVANCES = 500
"""Far more than any one change sets off."""


class Event(Struct, frozen=True, kw_only=True, tag_field="type"):
    """Something that happened. Events are the stored format, and never go to a client.

    An event records outcomes (the tiles drawn, the marks, the points), so that an old log folds
    to the same game under new rules or another dictionary. Tags that begin with `room.` are taken.
    """


class Moment(Struct, frozen=True):
    """Where a game has got to. A command meant for another round or stage is stale."""

    phase: Phase
    round: int = 0
    stage: str = ""

    def require(self, phase: Phase) -> None:
        """Raise `RuleError` unless the game is in this phase."""
        if self.phase != phase:
            raise RuleError(*_WRONG_PHASE[self.phase])


class Context(Struct, frozen=True, kw_only=True):
    """Everything outside a game's own state that a decision may depend on."""

    now: Millis
    """Game time: see `Table`."""
    table: Table
    random: Random
    lexicon: Lexicon
    """The table's own words are `in` it too, but in none of its lists."""
    pack: Sequence[str] = ()
    """The words that the host would like the puzzles to be made of. See `PackUse`."""


class PackUse(Struct, frozen=True):
    """One thing that a game can make of a word pack, and the lengths of word that will do."""

    title: str
    shortest: int
    longest: int

    def suits(self, word: str) -> bool:
        return self.shortest <= len(word) <= self.longest

    def words(self, context: Context, used: Collection[str]) -> list[str]:
        """The pack's words that will do, in an order of chance, but with the `used` ones last."""
        if not context.pack:
            return []
        lexicon = context.lexicon
        words = [
            word
            for word in context.pack
            if self.suits(word) and not (word in lexicon.banned or lexicon.is_blocked(word))
        ]
        Random(context.random.getrandbits(128)).shuffle(words)  # The system's generator is slow.
        return sorted(words, key=frozenset(used).__contains__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Appeals(Generic[State]):
    """For a game that judges words only when a round is over."""

    refused: Callable[[State], Collection[str]]
    """The words that may be appealed. Any other would be a way to consult the dictionary."""
    rejudge: Callable[[State, Context], Sequence[Event]]
    """What follows from a change in the table's own words."""


class PublicView(Protocol):
    """What anybody may know. Members who are not among its `players` are watching."""

    @property
    def players(self) -> Sequence[PlayerView]: ...


class Drafted(Struct, frozen=True, kw_only=True):
    """What becomes of a draft: who sees it, and what its author is told."""

    public: bool
    teammates: tuple[PlayerId, ...] = ()
    """The members who see a draft that is not public."""
    preview: Struct | None = None


class Turn(Struct, frozen=True):
    """The computer owes a command for `seat`, and should send it at game time `at`."""

    seat: PlayerId
    at: Millis


@dataclass(frozen=True, slots=True, kw_only=True)
class Computers(Generic[State]):
    """The seats that a game plays by itself."""

    strengths: Sequence[str]
    """What the host may ask for when adding a computer player."""
    seats: int
    """How many computer players the host may add."""
    next_turn: Callable[[State, Table], Turn | None]
    """The earliest command owed. Accepting the command that `think` gives must settle it."""
    think: Callable[[PlayerId, Any, Any, Lexicon, Random], Command]
    """Choose a seat's command from the public view and its private one. Runs off the event loop."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Types:
    """A game's msgspec types or unions. They drive decoding and the client's TypeScript."""

    command: Any
    event: Any
    draft: Any
    preview: Any
    public_view: Any
    private_view: Any
    review: Any = None


def _no_options(_options: Mapping[str, Any]) -> Sequence[Event]:
    return ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game(Generic[State]):
    """A game's rules, as the rest of the program sees them."""

    kind: str
    code_length: int
    types: Types
    initial: State

    endless: bool = False
    """Whether its matches give way to one another without ending, and so leave no replay."""

    equipment: Sequence[Event] = ()
    """The first events of every match: the tiles and figures that this release plays with.

    A match goes by the ones in its log, so a later release may change them.
    """

    create: Callable[[Mapping[str, Any]], Sequence[Event]] = _no_options
    """The events that give a new room these options. Raises `RuleError` for bad ones.

    A game that leaves it out is not `offered`: its rooms are opened in some way of its own.
    """

    carry_over: Callable[[State], Sequence[Event]] = lambda _state: ()
    """The events that take a new match to a lobby with this one's options and seats."""

    decide: Callable[[State, PlayerId, Any, Context], Sequence[Event]]
    """What a member's command makes happen. Raises `RuleError` if it is not allowed.

    A game only allows `Again`, with no events: it is the room that opens the next match.
    """

    advance: Callable[[State, Context], Sequence[Event]]
    """What happens next with no command: a deadline passes, a newcomer is seated, a turn ends.

    It is asked after every change to the game or the table, and again until it returns nothing.
    """

    reseat: Callable[[State, Context], Sequence[Event]] = lambda _state, _context: ()
    """The part of `advance` that seats and unseats members, which goes on even during a pause."""

    evolve: Callable[[State, Any], State]
    """The state after an event. Uses no dictionary, clock or chance."""

    moment: Callable[[State], Moment]

    wake_at: Callable[[State, Table], Millis | None]
    """The game time at which `advance` will next have something to say, if nothing else changes."""

    public_view: Callable[[State, Table], PublicView]
    """Build what anybody may know. It takes no viewer, so it is encoded once for all of them.

    What a player typed belongs in a field called `word` or `text`, which a family room masks.
    """

    private_view: Callable[[State, Table, PlayerId], Struct | None]
    """Build what only this member may know. Its fields are sent beside the public ones.

    A family room masks a `word` or `text` here if the `player` beside it is somebody else.
    """

    placings: Callable[[State, Table], Sequence[Placing]]
    """How a game that has just ended came out, the best first. It is saved with its last entry."""

    feats: Callable[[State], Sequence[Feat]] = lambda _state: ()
    """What was done well in a game that has just ended: each player's best of each title.

    Those that make the best story come first.
    """

    outcome: Callable[[State], DailyOutcome] | None = None
    """For the game of a `Daily`, how a go that has just ended ranks."""

    draft: Callable[[State, PlayerId, Any, Context], Drafted]
    """Read a member's unfinished move. Raises `RuleError` if it is to be neither shown nor kept."""

    computers: Computers[State] | None = None

    guardians: Callable[[State, Table, PlayerId], Collection[PlayerId] | None] | None = None
    """For a seat that holds secrets, who must allow it to be taken back by name; otherwise None."""

    side: Callable[[State, PlayerId], str | None] = lambda _state, _player: None
    """Where each team has secrets of its own, the team whose secrets a guarded seat holds.

    The room keeps whoever has seen them out of other teams' seats: see `Member.side`.
    """

    supporters: Callable[[State, Table], Collection[PlayerId]] = lambda _state, _table: ()
    """Members who take part, and will be placed, though they are not among its `players`."""

    demonstration: Millis = 0
    """How long the client's demonstration of it lasts, if it has one."""

    appeals: Appeals[State] | None = None
    """Without this, a word is refused at once and at no cost, and any may be appealed."""

    pack_uses: Sequence[PackUse] = ()

    review: Callable[[State, Lexicon], Struct] | None = None
    """Look back over a finished game. Runs off the event loop."""

    warm: Callable[[Lexicon], object] | None = None
    """Build the indexes that the rules will want. Runs off the event loop when a room is opened."""

    @property
    def offered(self) -> bool:
        """Whether anybody may open a table of this game."""
        return self.create is not _no_options

    def opening(self, options: Mapping[str, Any]) -> list[Event]:
        """The events that open a table with these options. Raises `RuleError` for bad ones."""
        return [*self.equipment, *self.create(options)]

    def fold(self, state: State, events: Iterable[Event]) -> State:
        return reduce(self.evolve, events, state)

    def settle(
        self, state: State, context: Context, *, paused: bool = False
    ) -> tuple[State, list[Event]]:
        """Let everything happen that needs no command. Returns the new state and the events.

        Raises `RuntimeError` if that never ends, which would otherwise hang every table.
        """
        events: list[Event] = []
        advance = self.reseat if paused else self.advance
        for _ in range(_MOST_ADVANCES):
            if not (following := advance(state, context)):
                return state, events
            state = self.fold(state, following)
            events += following
        raise RuntimeError(
            f"A game of {self.kind} does not settle: it is still at {type(events[-1])}."
        )

    def play(
        self, state: State, seat: PlayerId, command: Command, context: Context
    ) -> tuple[State, list[Event]]:
        """Carry out a command and all that follows from it. Raises `RuleError` if it is refused."""
        decided = self.decide(state, seat, command, context)
        state, following = self.settle(self.fold(state, decided), context)
        return state, [*decided, *following]


Games: TypeAlias = Mapping[str, Game[Any]]
"""The games that a room can hold, by kind."""
