"""Manhunts, finished and under way."""

from parlour.millis import SECOND
from tests.golden.playing import play, play_out, secret_state
from tests.support.manhunt import right_guess, wrong_guess


async def two_hunts(node, stage):
    """A game with every kind of turn in it; then the next, left in its second round."""
    code, ann, bo, cy, di = await node.table("manhunt", "Ann", "Bo", "Cy", "Di", seconds=60)

    def guess(choose, phone):
        return choose(secret_state(node, phone), phone.player)

    await play(node, ann, "shuffle")
    await play(node, di, "leave")
    for phone, squad in (ann, "hounds"), (cy, "hounds"), (bo, "owls"):
        await play(node, phone, "squad", squad=squad)
    await play(node, ann, "start")
    await cy.draft(type="guess", sheet=1, text="AB")
    await play(node, cy, "guess", **guess(wrong_guess, cy))
    await play(node, ann, "guess", **guess(right_guess, ann))
    await play(node, bo, "pass")

    bo.drop()
    await play(node, ann, "guess", **guess(right_guess, ann))
    await node.clock.run_for(31 * SECOND)
    bo = await node.join(code, token=bo.token)
    ed = await node.join(code, "Ed")
    stage.keep_replay(await play_out(node, [ann, bo, cy, ed]), ann)

    await play(node, ann, "again")
    await play(node, ann, "options", options={"seconds": 300})
    await play(node, ann, "start")
    await play(node, ann, "guess", **guess(right_guess, ann))
    await play(node, bo, "pass")
    await play(node, ed, "guess", **guess(wrong_guess, ed))
    next_move = (0, "crack", {"type": "guess", **guess(right_guess, ann)})
    stage.keep_room(ann, bo, cy, ed, about_to=[next_move])
