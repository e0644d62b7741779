"""When computer players take their turns."""

from random import Random

from parlour.games.game import Turn
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.model.strengths import STRENGTHS
from parlour.games.letters_numbers.rules.attendance import (
    computers_thinking,
    is_attended,
    people_are_done,
)
from parlour.games.table import Member, Table
from parlour.millis import Millis

_PICKING_PACE: Millis = 700


def next_turn(state: State, table: Table) -> Turn | None:
    round_ = state.round
    if round_ is None or round_.stage == "reveal" or not is_attended(table):
        return None
    if round_.stage == "picking":
        picker = table.find(round_.picker)
        return Turn(picker.id, round_.since + _PICKING_PACE) if picker and picker.computer else None
    time_called = not state.options.seconds and round_.deadline is not None
    hurry = time_called or people_are_done(state, round_, table)
    turns = [
        Turn(member.id, round_.since if hurry else _answer_time(member, round_))
        for member in filter(None, map(table.find, computers_thinking(state, round_, table)))
    ]
    return min(turns, key=lambda turn: turn.at, default=None)


def _answer_time(member: Member, round_: Round) -> Millis:
    assert member.computer is not None
    # Seeded by the round, so that the time stays put however often it is asked for.
    part = Random(f"{member.id} {round_.since}").uniform(*STRENGTHS[member.computer].pace)
    return round_.since + int(part * round_.length)
