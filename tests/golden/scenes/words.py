"""A table's own words: a pack, appeals, and the owner's rulings."""

from functools import partial

from parlour.store import dictionaries
from tests.golden.playing import play, play_out
from tests.support.packs import SPELLINGS, send_pack


async def packs_and_appeals(node, stage):
    node.database.run(partial(dictionaries.rule, changes={"SNOGGLE": True, "MOIST": False}))
    await node.upkeep.beat()
    _, ann, bo = await node.table("letters-numbers", "Ann", "Bo", rounds="LC")
    await send_pack(node, ann, SPELLINGS, name="Week 7")
    invented = (await play(node, ann, "start"))["round"]["letters"]
    await play(node, bo, "answer", text=invented)
    for phone in ann, bo:
        await play(node, phone, "ready")
    await play(node, bo, "appeal", word=invented)
    await play(node, ann, "allow_word", word=invented)
    await play(node, ann, "ready")
    await play(node, bo, "buzz", text=node.room(ann.view["code"]).state.match.state.round.word)
    stage.keep_replay(await play(node, ann, "ready"), ann)

    await play(node, ann, "again")
    await play(node, ann, "switch", game="wobble")
    stage.keep_replay(await play_out(node, [ann, bo]), ann)
    await play(node, ann, "again")
    await play(node, ann, "start")
    await play(node, bo, "appeal", word="ZORP")
    turn_down = {"type": "allow_word", "word": "ZORP", "allowed": False}
    stage.keep_room(ann, bo, about_to=[(0, "turn-down", turn_down)])
