"""Goes at each daily: won, lost and under way, ranked and not."""

from parlour.games.dailies.model.puzzle import KINDS
from tests.golden.playing import play, play_out, right_guess
from tests.golden.reading import DEVICE

_LATE_DEVICE = "a device that plays overnight"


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


async def picks_and_rounds(node, stage):
    ann = await begin(node, "murder", "Ann", DEVICE)
    await ann.draft(type="guess", sheet=1, text="", lineup=True)
    await play(node, ann, "suspect", part="place", word=ann.view["lineup"]["place"][0])
    stage.keep_room(ann)

    ann = await begin(node, "letters-numbers", "Ann", DEVICE)
    await ann.draft(text=ann.view["round"]["letters"][:2], taps=[0, 1])
    stage.keep_replay(await play_out(node, [ann]), ann)
    ann = await begin(node, "letters-numbers", "Ann", DEVICE)
    await play(node, ann, "ready")
    stage.keep_room(ann)


async def the_night_before(node):
    for kind in "dabble", "letters-numbers":
        await node.post(f"/api/dailies/{kind}", name="Owl", device=_LATE_DEVICE)


async def too_late_to_rank(node, stage):
    day = await node.get("/api/dailies", _LATE_DEVICE)
    for go in *day["unfinished"], *day["more_unfinished"]:
        owl = await node.join(go["code"], token=go["token"])
        stage.keep_replay(await play_out(node, [owl]), owl)
