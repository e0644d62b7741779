from functools import partial

import pytest

from parlour.millis import DAY, SECOND
from parlour.rooms.live.upkeep import Upkeep
from parlour.store.rooms import log
from tests.support.playing import ONE_ROUND, finish_round, start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


async def fetch(node, replay_id):
    return await node.get(f"api/replays/{replay_id}")


@pytest.fixture
async def ann(node, clock):
    """A player who has just finished a game, having typed one answer and changed it."""
    _, ann = await node.table("letters-numbers", "Ann", **ONE_ROUND)
    await clock.run_for(5 * SECOND)
    await start_clock(ann)
    for word in "AT", "ON":
        await clock.run_for(2 * SECOND)
        await ann.draft(text=word)
        await clock.run_for(SECOND)
        await ann.do("answer", text=word)
    await finish_round(ann)
    await clock.settle()
    return ann


async def test_a_replay_shows_what_was_typed_and_sent_and_when(node, ann):
    await node.restart()
    replay = await fetch(node, ann.view["replay"])
    assert (replay["version"], replay["duration"]) == (1, 6000)
    assert [(d["at"], d["draft"]["text"]) for d in replay["drafts"]] == [(2000, "AT"), (5000, "ON")]
    sent = [
        (c["at"], c["private"][ann.player]["answer"]) for c in replay["changes"] if c["private"]
    ]
    assert sent[:3] == [(0, None), (3000, "AT"), (6000, "ON")]


async def test_a_replays_changes_add_up_to_the_final_screen_without_the_code(node, ann):
    screen = await node.watch(ann.view["code"])
    shown = {}
    for change in (await fetch(node, ann.view["replay"]))["changes"]:
        shown |= change["public"]
    assert shown == screen.view | {"code": "", "night": screen.view["night"] | {"id": None}}


async def test_each_game_in_a_room_has_a_replay_of_its_own(node, clock, ann):
    first = await fetch(node, ann.view["replay"])
    assert (await ann.do("again"))["replay"] is None
    await clock.run_for(SECOND)
    await start_clock(ann)
    second = await fetch(node, (await finish_round(ann))["replay"])
    assert (second["drafts"], second["started_at"]) == ([], clock.now())
    assert await fetch(node, first["id"]) == first


async def test_a_replay_outlasts_its_code_until_the_hosts_limit(node, clock, ann):
    entries = partial(log.read, room=node.room(ann.view["code"]).id)
    await node.restart(after=29 * DAY)
    upkeep = Upkeep(node.directory, keep_replays_for=30 * DAY)
    await upkeep.tidy()
    assert len((await fetch(node, ann.view["replay"]))["drafts"]) == 2
    clock.time += 2 * DAY
    await upkeep.tidy()
    with refused("unknown_replay"):
        await fetch(node, ann.view["replay"])
    assert node.database.run(entries) == []


async def test_the_last_keystrokes_are_saved_before_the_replay_is_offered(node, monkeypatch):
    _, ann = await node.table("letters-numbers", "Ann", **ONE_ROUND)
    await start_clock(ann)
    await ann.draft(text="AT")
    start = node.services.tasks.start

    def start_unless_saving(work):
        return work.close() if work.__name__ == "_save_drafts" else start(work)

    monkeypatch.setattr(node.services.tasks, "start", start_unless_saving)
    replay = await fetch(node, (await finish_round(ann))["replay"])
    assert [typed["draft"]["text"] for typed in replay["drafts"]] == ["AT"]
