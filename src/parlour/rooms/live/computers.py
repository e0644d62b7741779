"""Moves by the house and by computer players, who get a view and send ordinary commands."""

import time
from collections.abc import Callable
from random import Random

from parlour.errors import RuleError
from parlour.games.commands import Command
from parlour.node import metrics
from parlour.node.services import Services
from parlour.rooms.model.decide import computer_turn, decide
from parlour.rooms.model.step import Step


async def computer_move(seen: Step, services: Services) -> Callable[[Step], None] | None:
    """If the computer owes a command, think of one, and return the decision that plays it.

    The decision does nothing if the turn has passed by then. It raises `RuleError` only if the
    computer chose a move that the very state it was shown does not allow, which is a fault.
    """
    game, state, computers = seen.game, seen.state, seen.game.computers
    turn = computer_turn(game, state)
    if computers is None or turn is None or turn.at > seen.now:
        return None

    # The system's generator gives up the interpreter at every draw, and a move takes hundreds.
    random = Random(seen.random.getrandbits(128))

    def think() -> Command:
        started = time.thread_time()
        public = game.public_view(state.game, state.table)
        private = game.private_view(state.game, state.table, turn.seat)
        command = computers.think(turn.seat, public, private, seen.lexicon, random)
        metrics.THINKING.observe(time.thread_time() - started)
        return command

    command = await services.think(think)

    def play(step: Step) -> None:
        if computer_turn(game, step.state) != turn or step.moment != seen.moment:
            return
        try:
            decide(step, turn.seat, command)
        except RuleError:
            if step.state.game is state.game:
                raise

    return play
