"""Drills of each kind, with a change of settings, a miss and a return."""

from parlour.games.calendar import day_at
from parlour.rooms.model.people.keys import digest
from parlour.store.records import drills
from tests.golden.playing import best_answer, play
from tests.golden.reading import DEVICE


async def every_drill(node, stage):
    owner, today = drills.DrillOwner(digest(DEVICE), "conundrum"), day_at(node.clock.now())
    node.database.run(lambda each: drills.add_miss(each, owner, "BREAKFAST", lambda _: today))
    for kind in "letters", "numbers", "conundrum":
        drill = await node.post(f"/api/drills/{kind}", device=DEVICE)
        ann = await node.join(drill["code"], token=drill["token"])
        if kind == "numbers":
            await play(node, ann, "answer", text=str(ann.view["round"]["numbers"][0]))
        if ann.view["round"]["stage"] == "thinking":
            await play(node, ann, "ready")
        await play(node, ann, "options", options={"clock": False, "grade": "hard"})
        command, text = best_answer((await play(node, ann, "again"))["round"])
        stage.keep_room(ann, about_to=[(0, "new", {"type": command, "text": text})])
