"""Everything about a table's game, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.game import Moment, Phase
from parlour.games.letters_numbers.model.options import Options, RoundKind
from parlour.games.letters_numbers.model.reveal import Result, Reveal
from parlour.games.table import PlayerId
from parlour.millis import MINUTE, Millis

Stage: TypeAlias = Literal["picking", "thinking", "reveal"]

SEATS = 40


class Sent(Struct, frozen=True):
    """A player's latest answer in a round, and how many they have sent."""

    text: str
    at: Millis
    count: int


class Round(Struct, frozen=True, kw_only=True):
    number: int
    kind: RoundKind
    contestants: tuple[PlayerId, ...]
    picker: PlayerId | None
    stage: Stage = "picking"
    since: Millis
    """When the last tile was drawn or, once it is running, when the clock started."""
    deadline: Millis | None
    """When the picker has been idle too long, or when the clock runs out, if there is a limit."""
    teams: dict[PlayerId, int] = {}
    """The teams, and the juniors, as they were when the round opened."""
    juniors: frozenset[PlayerId] = frozenset()
    letters: str = ""
    numbers: tuple[int, ...] = ()
    target: int = 0
    scramble: str = ""
    word: str = ""
    """The conundrum's solution."""
    others: tuple[str, ...] = ()
    pack_word: str = ""
    """The word of the room's pack that it hides or scrambles."""
    answers: dict[PlayerId, Sent] = {}
    ready: frozenset[PlayerId] = frozenset()
    reveal: Reveal | None = None

    @property
    def length(self) -> Millis:
        """How long there is to think. With no clock, a round is paced as if it had a minute."""
        return MINUTE if self.deadline is None else self.deadline - self.since

    def is_overdue(self, now: Millis) -> bool:
        return self.deadline is not None and now >= self.deadline

    def is_solved_by(self, text: str) -> bool:
        return text == self.word or text in self.others

    def result(self, player: PlayerId) -> Result | None:
        """How a player did. None before the reveal, or if they were not in this round."""
        results = self.reveal.results if self.reveal else ()
        return next((result for result in results if result.player == player), None)

    def points(self, player: PlayerId) -> int | None:
        return result.points if (result := self.result(player)) else None


class State(Struct, frozen=True, kw_only=True):
    options: Options = Options()
    phase: Phase = "lobby"
    seats: tuple[PlayerId, ...] = ()
    teams: dict[PlayerId, int] = {}
    juniors: frozenset[PlayerId] = frozenset()
    retired: tuple[str, ...] = ()
    plan: tuple[RoundKind, ...] = ()
    """The rounds of the game in hand. Any played beyond these are tie-breaks."""
    rounds: tuple[Round, ...] = ()
    ranks: dict[PlayerId, int] = {}
    """The final places, once the game is over."""

    @property
    def round(self) -> Round | None:
        """The round in play."""
        return self.rounds[-1] if self.phase == "playing" else None

    def score(self, player: PlayerId) -> int:
        return sum(played.points(player) or 0 for played in self.rounds)

    def maximum(self, player: PlayerId) -> int:
        """What perfect answers would have scored in the rounds that a player was in."""
        return sum(
            played.reveal.maximum
            for played in self.rounds
            if played.reveal and player in played.contestants
        )

    def contestants(self, round_: Round) -> list[PlayerId]:
        """Those who began a round and still have their seats."""
        return [player for player in round_.contestants if player in self.seats]

    def is_done(self, round_: Round, player: PlayerId) -> bool:
        """Whether a player has said that they are ready, or has spent their only buzz."""
        return player in round_.ready or self.is_locked_out(round_, player)

    def is_locked_out(self, round_: Round, player: PlayerId) -> bool:
        one_buzz_each = self.options.tv_rules and round_.kind == "conundrum"
        return one_buzz_each and round_.stage == "thinking" and player in round_.answers

    def moment(self) -> Moment:
        round_ = self.round
        return Moment(self.phase, round_.number, round_.stage) if round_ else Moment(self.phase)
