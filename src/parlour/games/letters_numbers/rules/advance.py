"""What happens by itself: seating, the clock, and the passage from one round to the next."""

from collections.abc import Iterable

from parlour.games.game import Context
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.model.state import SEATS, Round, State
from parlour.games.letters_numbers.puzzles import conundrum, numbers
from parlour.games.letters_numbers.rules import picking
from parlour.games.letters_numbers.rules.judging import judge
from parlour.games.letters_numbers.rules.placings import ranks, tied_leaders
from parlour.games.table import PlayerId, Table
from parlour.millis import Millis


def advance(state: State, context: Context) -> list[AnyEvent]:
    if seating := reseat(state, context):
        return seating
    round_ = state.round
    if round_ is None:
        return []
    if round_.stage == "picking":
        return _advance_picking(state, round_, context)
    if round_.stage == "thinking":
        if context.now >= round_.deadline or _is_settled(state, round_, context.table):
            return [events.Revealed(judge(state, round_, context.lexicon))]
        return []
    people = people_present(state.seats, context.table)
    return move_on(state, context) if people and round_.ready.issuperset(people) else []


def reseat(state: State, context: Context) -> list[AnyEvent]:
    """Bring the seats into line with the table. Nobody is taken off a final leaderboard."""
    members = context.table.members
    willing = [m.id for m in members if not m.sitting_out or m.id in state.ranks]
    if gone := [player for player in state.seats if player not in willing]:
        return [events.Unseated(player) for player in gone]
    waiting = [player for player in willing if player not in state.seats]
    return [events.Seated(player) for player in waiting[: SEATS - len(state.seats)]]


def wake_at(state: State, table: Table) -> Millis | None:
    round_ = state.round
    if round_ is None or round_.stage == "reveal":
        return None
    if round_.stage == "picking" and not is_attended(table):
        return None
    return round_.deadline


def move_on(state: State, context: Context) -> list[AnyEvent]:
    """Open the next round, or a tie-break, or end the game."""
    if len(state.rounds) < len(state.plan):
        return _open_round(state, state.plan[len(state.rounds)], state.seats, context)
    if leaders := tied_leaders(state, context.table):
        return _open_round(state, "conundrum", leaders, context)
    return [events.Ended(ranks(state))]


def is_attended(table: Table) -> bool:
    """Whether any person is there, if only to watch. The game plays to no empty room."""
    return any(member.connected and member.computer is None for member in table.members)


def people_present(players: Iterable[PlayerId], table: Table) -> list[PlayerId]:
    """Those of the players who are connected and are not computers."""
    members = filter(None, map(table.find, players))
    return [member.id for member in members if member.connected and member.computer is None]


def people_are_done(state: State, round_: Round, table: Table) -> bool:
    """Whether someone is present, and none of those present needs any more of the clock."""
    thinkers = people_present(state.contestants(round_), table)
    return bool(thinkers) and all(state.is_done(round_, player) for player in thinkers)


def computers_thinking(state: State, round_: Round, table: Table) -> list[PlayerId]:
    """The computer players who have neither answered nor given up."""
    members = filter(None, map(table.find, state.contestants(round_)))
    finished = round_.ready.union(round_.answers)
    return [member.id for member in members if member.computer and member.id not in finished]


def _open_round(
    state: State, kind: RoundKind, contestants: tuple[PlayerId, ...], context: Context
) -> list[AnyEvent]:
    if kind != "conundrum":
        picker = picking.next_picker(state, context.table)
        return [events.RoundOpened(kind, contestants, picker, context.now)]
    played = {earlier.word for earlier in state.rounds}
    word = conundrum.choose(context.lexicon, played, context.random)
    return [
        events.RoundOpened(kind, contestants, None, context.now),
        events.ConundrumDealt(word, conundrum.scramble(word, context.lexicon, context.random)),
        _start_clock(state, context),
    ]


def _advance_picking(state: State, round_: Round, context: Context) -> list[AnyEvent]:
    if not picking.choices(state, round_):
        clock = _start_clock(state, context)
        if round_.kind == "numbers":
            return [events.TargetSet(context.random.choice(numbers.TARGETS)), clock]
        return [clock]
    abandoned = context.now >= round_.deadline or not context.table.is_connected(round_.picker)
    if abandoned and is_attended(context.table):
        return picking.finish(state, context)
    return []


def _start_clock(state: State, context: Context) -> AnyEvent:
    return events.ClockStarted(context.now, context.now + state.options.seconds * 1000)


def _is_settled(state: State, round_: Round, table: Table) -> bool:
    if round_.kind == "conundrum" and any(s.text == round_.word for s in round_.answers.values()):
        return True
    # Computers answer at once when the people are done, so hurrying cannot rob them of a score.
    if computers_thinking(state, round_, table):
        return False
    only_computers = all(table.recall(player).computer for player in round_.contestants)
    return only_computers or people_are_done(state, round_, table)
