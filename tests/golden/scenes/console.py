"""What the server's owner leaves behind: a room opened for a family, and then closed."""

from tests.golden.playing import play, play_out


async def a_closed_room(node, stage):
    await node.as_owner("PUT", "family", json={"on": True})
    code, ann = await node.table("letters-numbers", "Ann", rounds="C")
    await node.as_owner("PUT", "family", json={"on": False})
    stage.keep_replay(await play_out(node, [ann]), ann)
    await play(node, ann, "again")
    await play(node, ann, "start")
    await node.as_owner("DELETE", f"rooms/{code}")
    await node.clock.settle()
