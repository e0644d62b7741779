"""Goes at each daily: won, lost and under way, ranked and not."""

from parlour.games.dailies.model.puzzle import KINDS
from tests.golden.playing import play, play_out, right_guess
from tests.golden.reading import DEVICE


async def begin(node, kind, name, device):
    go = await node.post(f"/api/dailies/{kind}", name=name, device=device)
    return await node.join(go["code"], token=go["token"])


async def every_daily(node, stage):
    for kind in KINDS:
        ann = await begin(node, kind, "Ann", DEVICE)
        await ann.draft(type="guess", sheet=right_guess(node, ann)["sheet"], text="s")
        stage.keep_replay(await play_out(node, [ann]), ann)

        bo = await begin(node, kind, "Bo", "another device")
        while bo.view["phase"] == "playing":
            await play(node, bo, "pass")
        stage.keep_replay(bo.view, bo)

        ann = await begin(node, kind, "Ann", DEVICE)
        stage.keep_room(ann, about_to=[(0, "new", {"type": "guess", **right_guess(node, ann)})])
