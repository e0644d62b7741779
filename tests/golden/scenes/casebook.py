"""Tables of Wobble with deputies, goes in turn, and the Casebook."""

from parlour.millis import MINUTE
from tests.golden.playing import blind_guess, play, play_out, right_guess, wait
from tests.golden.scenes.wobble import lay


async def two_cases(node, stage):
    """One case solved, the seats rotated, and the next left with tips waiting."""
    _, *phones = await node.table("wobble", "Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    ann, ed, flo = phones[0], phones[4], phones[5]
    await play(node, ann, "casebook", experience="regulars")
    await play(node, ann, "start")
    await wait(node, ann, lambda view: view["turn"] == "detectives")
    await play(node, ed, "tip", **right_guess(node, ann))
    await play(node, flo, "back", **right_guess(node, ann))
    stage.keep_replay(await play_out(node, phones), ed)

    await play(node, ann, "again")
    await play(node, ann, "start")
    await wait(node, ann, lambda view: view["turn"] == "detectives")
    tip = right_guess(node, ann)
    await play(node, ann, "tip", **tip)
    await play(node, ann, "back", **tip, backed=False)
    await play(node, phones[1], "tip", **tip)
    stage.keep_room(*phones, about_to=[(4, "new", {"type": "guess", **tip})])


async def goes_in_turn(node, stage):
    """A head start, a mastermind who takes a suggestion, and a detective who dozes."""
    options = {"take_turns": True, "head_start": 10, "real_words": False}
    _, mo, ann, bo = await node.table("wobble", "Mo", "Ann", "Bo", **options)
    await play(node, mo, "seat", role="mastermind")
    await play(node, mo, "start")
    await mo.draft(type="lay", tiles=[], suggest=1)
    await play(node, mo, "busy")
    await lay(node, mo)
    await play(node, bo, "tip", **blind_guess(node, mo))
    await node.clock.run_for(MINUTE)
    await play(node, bo, "guess", **blind_guess(node, mo))
    stage.keep_room(mo, ann, bo)
