"""What happens by itself: seating, the clock, and the passage from one round to the next."""

from parlour.games.game import Context
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.state import SEATS, Round, State
from parlour.games.letters_numbers.puzzles.conundrum import fair_words
from parlour.games.letters_numbers.rules import teams
from parlour.games.letters_numbers.rules.attendance import (
    computers_thinking,
    is_attended,
    people_are_done,
    people_present,
)
from parlour.games.letters_numbers.rules.placings import ranks, tied_leaders
from parlour.games.letters_numbers.rules.scoring.judging import judge
from parlour.games.letters_numbers.rules.tiles.dealing import advance_picking, open_round
from parlour.games.table import Table
from parlour.millis import Millis


def advance(state: State, context: Context) -> list[AnyEvent]:
    if seating := reseat(state, context):
        return seating
    round_ = state.round
    if round_ is None:
        return []
    if round_.stage == "picking":
        return advance_picking(state, round_, context)
    if round_.stage == "thinking":
        if round_.is_overdue(context.now) or _is_settled(state, round_, context.table):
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
    if seated := waiting[: SEATS - len(state.seats)]:
        return [events.Seated(player) for player in seated]
    return [joined] if (joined := teams.place_newcomers(state)) else []


def wake_at(state: State, table: Table) -> Millis | None:
    round_ = state.round
    if round_ is None or round_.stage == "reveal":
        return None
    if round_.stage == "picking" and not is_attended(table):
        return None
    return round_.deadline


def move_on(state: State, context: Context) -> list[AnyEvent]:
    """Open the next round, or a tie-break if the dictionary can set one, or end the game."""
    if len(state.rounds) < len(state.plan):
        return open_round(state, state.plan[len(state.rounds)], state.seats, context)
    if (leaders := tied_leaders(state, context.table)) and fair_words(context.lexicon):
        return open_round(state, "conundrum", leaders, context)
    return [events.Ended(ranks(state))]


def _is_settled(state: State, round_: Round, table: Table) -> bool:
    if round_.kind == "conundrum" and any(
        round_.is_solved_by(sent.text) for sent in round_.answers.values()
    ):
        return True
    # Computers answer at once when the people are done, so hurrying cannot rob them of a score.
    if computers_thinking(state, round_, table):
        return False
    only_computers = all(table.recall(player).computer for player in round_.contestants)
    return only_computers or people_are_done(state, round_, table)
