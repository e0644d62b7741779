"""A room that plays one game after another."""

from parlour.millis import SECOND
from tests.golden.playing import pick_tiles, play, play_out, wait
from tests.support.refusals import refused


async def mixed_games(node, stage):
    """Votes, switches, a match that is ended early, and a winner who leaves."""
    _, ann, bo, cy = await node.table("wobble", "Ann", "Bo", "Cy", board=13)
    await play(node, bo, "seat", role="mastermind")
    await play(node, ann, "add_computer", strength="sharp")
    stage.keep_replay(await play_out(node, [ann, bo, cy]), ann)
    await play(node, cy, "vote", game="letters-numbers")
    await play(node, ann, "switch", game="letters-numbers")
    await play(node, ann, "options", options={"letters_rounds": 1, "numbers_rounds": 0})
    await play(node, ann, "start")
    await pick_tiles(node, [ann, bo, cy])
    await cy.draft(text="LOST")
    await play(node, ann, "pause")
    await play(node, ann, "end")
    stage.keep_replay(await play_out(node, [cy, ann, bo]), ann)
    await play(node, cy, "leave")
    await play(node, ann, "switch", game="wobble")
    await play(node, bo, "vote", game="letters-numbers")
    stage.keep_room(ann, bo, about_to=[(0, "new", {"type": "switch", "game": "letters-numbers"})])


async def demonstrations(node, stage):
    """One that plays on the phones, and one on a shared screen."""
    code, ann, bo = await node.table("wobble", "Ann", "Bo", board=13)
    await play(node, ann, "demonstrate")
    await wait(node, ann, lambda view: view["phase"] == "playing")
    stage.keep_replay(await play_out(node, [ann, bo]), ann)
    await play(node, ann, "switch", game="letters-numbers")
    await node.watch(code)
    await play(node, ann, "demonstrate")
    stage.keep_room(ann, bo)


async def guarded_seats(node, stage):
    """A family table whose seats and host's role change hands, left at the night's finale."""
    code = await node.create("wobble")
    ann, mo, bo, cy = [
        await node.join(code, name, device=name) for name in ("Ann", "Mo", "Bo", "Arse")
    ]
    await play(node, ann, "family")
    await play(node, ann, "sit_out")
    await play(node, mo, "seat", role="mastermind")
    await play(node, ann, "start")
    await play(node, mo, "offer_move", secret="shown as a QR code")
    mo = await node.join(code, move="shown as a QR code", device="Mo's new phone")
    await play(node, mo, "leave")
    mo = await node.join(code, "Mo again", device="Mo's new phone")

    for phone in ann, bo, cy:
        phone.drop()
    await node.clock.run_for(11 * SECOND)
    await play(node, await node.join(code, "Bo"), "vote", game="wobble")
    bo = await node.join(code, token=bo.token)
    await play(node, bo, "noted")
    old, cy = cy, await node.join(code, "Arse")
    with refused("moved"):
        await node.join(code, token=old.token, give_up=True)
    ann = await node.join(code, token=ann.token)
    cy = await node.join(code, token=cy.token, device="Cy")
    await play(node, ann, "rename", player=mo.player, name="Mo")
    ending = await play_out(node, [bo, ann, mo, cy])
    stage.keep_replay(ending, ann)
    stage.nights.append(ending["night"]["id"])
    await play(node, bo, "leave")
    bo = await node.join(code, "Bo")
    await play(node, ann, "finish_night")
    stage.keep_room(ann, mo, bo, cy)
