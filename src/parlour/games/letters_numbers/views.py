"""What the table, and each player, is shown."""

from msgspec import Struct

from parlour.games.letters_numbers import letters, numbers, picking
from parlour.games.letters_numbers.commands import Pile
from parlour.games.letters_numbers.options import (
    LONGEST_CLOCK,
    MOST_ROUNDS,
    SHORTEST_CLOCK,
    Options,
    RoundKind,
)
from parlour.games.letters_numbers.results import DefinedWord, Result
from parlour.games.letters_numbers.solver import Solution
from parlour.games.letters_numbers.state import SEATS, Round, Stage, State
from parlour.games.letters_numbers.strengths import STRENGTHS
from parlour.games.letters_numbers.sums import MAX_LENGTH
from parlour.games.table import Member, PlayerId, PlayerView, Table
from parlour.millis import Millis


class Contestant(PlayerView, frozen=True, kw_only=True):
    """A player with a seat."""

    score: int
    playing: bool
    """Whether they are in this round: a late arrival is not, nor anyone outside a tie-break."""
    answered: bool
    buzzes: int
    ready: bool


class RoundView(Struct, frozen=True, kw_only=True):
    """The round in play. The fields from `results` on are filled at the reveal."""

    number: int
    kind: RoundKind
    stage: Stage
    tie_break: bool
    picker: PlayerId | None
    choices: tuple[Pile, ...]
    slots: int
    """How many tiles there will be."""
    letters: str
    numbers: tuple[int, ...]
    target: int | None
    scramble: str
    deadline: Millis | None
    """When the clock runs out. Null unless it is running."""
    pick_deadline: Millis | None
    results: tuple[Result, ...] | None
    maximum: int | None
    words: tuple[DefinedWord, ...]
    runners_up: tuple[DefinedWord, ...]
    solution: Solution | None


class Standing(Struct, frozen=True, kw_only=True):
    """A line of the final leaderboard."""

    player: PlayerId
    rank: int
    score: int
    rounds: tuple[int | None, ...]
    """The points of each round; null for one that they were not in."""
    maximum: int
    """What perfect play would have scored in their rounds."""
    share: int
    """Their score as a percentage of that."""


class Limits(Struct, frozen=True, kw_only=True):
    """The bounds that a client's controls should keep to."""

    seats: int = SEATS
    rounds: int = MOST_ROUNDS
    shortest_clock: int = SHORTEST_CLOCK
    longest_clock: int = LONGEST_CLOCK
    answer_length: int = MAX_LENGTH
    strengths: tuple[str, ...] = tuple(STRENGTHS)


class PublicView(Struct, frozen=True, kw_only=True):
    players: tuple[Contestant, ...]
    options: Options
    limits: Limits = Limits()
    plan: tuple[RoundKind, ...]
    """The kind of every round, with any tie-breaks so far."""
    round: RoundView | None
    standings: tuple[Standing, ...]
    """Empty until the game is over."""


class PrivateView(Struct, frozen=True):
    answer: str | None
    """This player's standing answer, or their latest buzz."""


def public_view(state: State, table: Table) -> PublicView:
    members = filter(None, map(table.find, state.seats))
    tie_breaks = (played.kind for played in state.rounds[len(state.plan) :])
    return PublicView(
        players=tuple(_contestant(state, member) for member in members),
        options=state.options,
        plan=(*state.plan, *tie_breaks) or state.options.plan,
        round=_round_view(state, state.round, table) if state.round else None,
        standings=tuple(
            _standing(state, player)
            for player in sorted(state.ranks, key=state.ranks.__getitem__)
            if player in state.seats
        ),
    )


def private_view(state: State, table: Table, player: PlayerId) -> PrivateView:
    member = table.find(player)
    sent = state.round.answers.get(player) if state.round else None
    if member is None or sent is None:
        return PrivateView(None)
    # Anyone can take a dropped seat by typing its name, a rival included.
    inherited = member.reclaimed_at is not None and sent.at <= member.reclaimed_at
    return PrivateView(None if inherited else sent.text)


def _contestant(state: State, member: Member) -> Contestant:
    round_ = state.round
    sent = round_.answers.get(member.id) if round_ else None
    return Contestant.of(
        member,
        score=state.score(member.id),
        playing=round_ is not None and member.id in round_.contestants,
        answered=sent is not None,
        buzzes=sent.count if round_ and sent and round_.kind == "conundrum" else 0,
        ready=round_ is not None and state.is_done(round_, member.id),
    )


def _round_view(state: State, round_: Round, table: Table) -> RoundView:
    reveal, deadline = round_.reveal, table.wall_time(round_.deadline)
    results = reveal.results if reveal else ()
    return RoundView(
        number=round_.number,
        kind=round_.kind,
        stage=round_.stage,
        tie_break=round_.number > len(state.plan),
        picker=round_.picker,
        choices=picking.choices(state, round_),
        slots=numbers.TILES if round_.kind == "numbers" else letters.TILES,
        letters=round_.letters,
        numbers=round_.numbers,
        target=round_.target or None,
        scramble=round_.scramble,
        deadline=deadline if round_.stage == "thinking" else None,
        pick_deadline=deadline if round_.stage == "picking" else None,
        results=tuple(r for r in results if r.player in state.seats) if reveal else None,
        maximum=reveal.maximum if reveal else None,
        words=reveal.words if reveal else (),
        runners_up=reveal.runners_up if reveal else (),
        solution=reveal.solution if reveal else None,
    )


def _standing(state: State, player: PlayerId) -> Standing:
    score = state.score(player)
    maximum = sum(
        played.reveal.maximum
        for played in state.rounds
        if played.reveal and player in played.contestants
    )
    return Standing(
        player=player,
        rank=state.ranks[player],
        score=score,
        rounds=tuple(played.points(player) for played in state.rounds),
        maximum=maximum,
        share=round(100 * score / maximum) if maximum else 0,
    )
