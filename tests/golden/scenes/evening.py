"""A room that plays one game after another."""

from tests.golden.playing import pick_tiles, play, play_out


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
