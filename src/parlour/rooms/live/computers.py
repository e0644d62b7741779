"""Moves by the house and by computer players, who get a view and send ordinary commands."""

from collections.abc import Callable

from parlour.errors import RuleError
from parlour.node.services import Services
from parlour.node.thinking.question import Question
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.decide import computer_turn, decide
from parlour.rooms.model.step import Step


async def computer_move(seen: Step, services: Services) -> Callable[[Step], None] | None:
    """If the computer owes a command, think of one, and return the decision that plays it.

    The decision does nothing if the turn has passed by then. It raises `RuleError` only if the
    computer chose a move that the very state it was shown does not allow, which is a fault.
    """
    state, match = seen.state, seen.match
    turn = computer_turn(state)
    if turn is None or turn.at > seen.now:
        return None

    private = match.game.private_view(match.state, state.table, turn.seat)
    seed = seen.random.getrandbits(128)
    question = Question(match.game, turn.seat, state.game_view, private, seed)
    command = await services.thinkers.think(question, state.dictionary, seen.lexicon)

    def play(step: Step) -> None:
        if computer_turn(step.state) != turn or step.match.moment != match.moment:
            return
        try:
            decide(step, turn.seat, command, Aim())
        except RuleError:
            if step.match.state is match.state:
                raise

    return play
