"""Tables of Letters & Numbers, finished and at every stage."""

from parlour.millis import SECOND
from tests.golden.playing import best_answer, pick_tiles, play, play_out, wait

GAME = "letters-numbers"


async def two_games(node, stage):
    """A latecomer, wrong answers and a computer; then another game, whose winner leaves."""
    options = {"letters_rounds": 1, "numbers_rounds": 1, "seconds": 15}
    code, ann, bo = await node.table(GAME, "Ann", "Bo", **options)
    await play(node, ann, "add_computer", strength="beginner")
    await play(node, ann, "start")
    round_ = await pick_tiles(node, [ann, bo])
    zoe = await node.join(code, "Zoë 🦊")
    await bo.draft(text=round_["letters"][:2], taps=[0, 1], order=[8, 7, 6, 5, 4, 3, 2, 1, 0])
    await play(node, bo, "answer", text="QQQ")
    await play(node, bo, "ready")
    await play(node, bo, "unready")
    await bo.draft(text="", changing=True)
    await play(node, ann, "answer", text=best_answer(round_)[1])
    await wait(node, ann, lambda view: view["round"]["stage"] == "reveal")
    await play(node, ann, "ready")
    round_ = await pick_tiles(node, [ann, bo, zoe])
    await zoe.draft(text="{} + {}".format(*round_["numbers"]))
    await play(node, zoe, "answer", text="{} + {}".format(*round_["numbers"]))
    await play(node, bo, "answer", text="1 / 0")
    stage.keep_replay(await play_out(node, [ann, bo, zoe]), ann)

    await play(node, ann, "again")
    await play(node, ann, "options", options={"numbers_rounds": 0, "conundrum": False})
    stage.keep_replay(await play_out(node, [zoe, ann, bo]), ann)
    await play(node, zoe, "leave")
    stage.keep_room(ann, bo)


async def tie_break(node, stage):
    """Television's fifteen rounds, in which nobody scores until the sixteenth."""
    _, ann, bo = await node.table(GAME, "Ann", "Bo", tv_rules=True, seconds=60)
    await play(node, ann, "start")
    while not (await pick_tiles(node, [ann, bo]))["tie_break"]:
        for phone in bo, ann, ann:
            await play(node, phone, "ready")
    await play(node, ann, "buzz", text="NOTHEWORD")
    stage.keep_replay(await play_out(node, [bo, ann]), ann)


async def in_teams(node, stage):
    """Teams, a junior and no clock, with tiles typed in or selected; then another, left running."""
    options = {"rounds": "LNCN", "seconds": 0, "scoring": "best", "typed_tiles": True, "teams": 2}
    _, ann, bo, cy = await node.table(GAME, "Ann", "Bo", "Cy", **options)
    await play(node, ann, "set_junior", player=cy.player)
    await play(node, ann, "deal_teams")
    await play(node, ann, "start")
    for tiles, kind, text in (
        ({"letters": "GYHDNOEUR"}, "answer", "HOUND"),
        ({"numbers": [100, 25, 7, 5, 4, 2], "target": 725}, "answer", "100 x 7 + 5"),
        ({"letters": "CATIONRES"}, "buzz", "NOTHEWORD"),
    ):
        await play(node, ann, "set_tiles", **tiles)
        await play(node, cy, kind, text=text)
        await play(node, ann, "call_time")
        await wait(node, ann, lambda view: view["round"]["stage"] == "reveal")
        await play(node, ann, "ready")
    for phone, team in (ann, 0), (bo, 0), (cy, 1):
        await play(node, ann, "set_team", player=phone.player, team=team)
    await play(node, ann, "select", kind="large", count=2)
    stage.keep_replay(await play_out(node, [ann, bo, cy]), ann)

    await play(node, ann, "again")
    await play(node, ann, "start")
    await play(node, ann, "select", kind="vowel", count=4)
    stage.keep_room(ann, bo, cy, about_to=[(0, "time", {"type": "call_time"})])


async def under_way(node, stage):
    """A paused clock, a reveal, a half-made selection and a running clock."""
    for stop in "paused", "reveal", "picking", "thinking":
        options = {"letters_rounds": 0, "numbers_rounds": 6 if stop == "picking" else 1}
        _, *phones = await node.table(GAME, "Ann", "Bo", seconds=60, **options)
        ann, bo = phones
        await play(node, ann, "start")
        await play(node, ann, "pick", kind="large")
        if stop == "picking":
            stage.keep_room(*phones)
            continue
        kind, text = best_answer(await pick_tiles(node, phones))
        await node.clock.run_for(2 * SECOND)
        await play(node, bo, kind, text=text)
        done = [(seat, "done", {"type": "ready"}) for seat in (0, 1)]
        if stop == "paused":
            await play(node, ann, "pause")
            done.insert(0, (0, "resume", {"type": "pause", "paused": False}))
        elif stop == "reveal":
            await wait(node, ann, lambda view: view["round"]["stage"] == "reveal")
            done = []
        stage.keep_room(*phones, about_to=done)
