"""A record that holds a match, a case and an inherited go; a request; and an erased name."""

from tests.golden.playing import play, play_out
from tests.golden.reading import DEVICE
from tests.golden.scenes.dailies import begin
from tests.support.playing import ONE_ROUND
from tests.support.records import send


async def one_players_record(node, stage):
    code = await node.create("letters-numbers", **ONE_ROUND)
    ann = await node.join(code, "Ann", device=DEVICE)
    stage.keep_replay(await play_out(node, [ann]), ann)
    await play(node, ann, "switch", game="wobble")
    await play(node, ann, "casebook", experience="regulars")
    stage.keep_replay(await play_out(node, [ann]), ann)

    for name in "Annie", "Gone":
        await play_out(node, [await begin(node, "dabble", name, f"{name}'s tablet")])
    await send(node, "POST", "/api/record/merge", "Annie's tablet", device=DEVICE)
    await send(node, "DELETE", "/api/record", "Gone's tablet")
    await send(node, "POST", "/api/record/requests", "a new phone", name="Ann")
