"""Moves by the house and by computer players, who get a view and send ordinary commands."""

import time
from collections.abc import Callable
from random import Random

from parlour.errors import RuleError
from parlour.games.commands import Command
from parlour.node import metrics
from parlour.node.services import Services
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.decide import computer_turn, decide
from parlour.rooms.model.step import Step


async def computer_move(seen: Step, services: Services) -> Callable[[Step], None] | None:
    """If the computer owes a command, think of one, and return the decision that plays it.

    The decision does nothing if the turn has passed by then. It raises `RuleError` only if the
    computer chose a move that the very state it was shown does not allow, which is a fault.
    """
    state, match = seen.state, seen.match
    computers, turn = match.game.computers, computer_turn(state)
    if computers is None or turn is None or turn.at > seen.now:
        return None

    # The system's generator gives up the interpreter at every draw, and a move takes hundreds.
    random = Random(seen.random.getrandbits(128))

    def think() -> Command:
        started = time.thread_time()
        private = match.game.private_view(match.state, state.table, turn.seat)
        command = computers.think(turn.seat, state.game_view, private, seen.lexicon, random)
        metrics.THINKING.observe(time.thread_time() - started)
        return command

    command = await services.workshop.do("thinking", think)

    def play(step: Step) -> None:
        if computer_turn(step.state) != turn or step.match.moment != match.moment:
            return
        try:
            decide(step, turn.seat, command, Aim())
        except RuleError:
            if step.match.state is match.state:
                raise

    return play
