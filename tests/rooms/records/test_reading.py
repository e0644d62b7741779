"""What a record shows, and to whom."""

import json
import logging

import pytest

from parlour import best_words
from parlour.games.calendar import day_at
from parlour.millis import DAY
from parlour.records import reading
from parlour.rooms.model.people.keys import digest
from parlour.store import tables
from tests.golden.playing import play_out
from tests.support.dailies import plant
from tests.support.node import Node
from tests.support.records import (
    ANN,
    BO,
    dabble,
    entries,
    miss_a_conundrum,
    next_day,
    summary,
    table_of_two,
    win,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


async def test_one_device_has_its_matches_drills_and_dailies_after_a_restart(any_node):
    node = any_node
    _, ann, bo = await table_of_two(node)
    rounds = await win(node, ann, bo)
    await miss_a_conundrum(node, ANN)
    go = (await dabble(node, "Ann", ANN)).view
    detective = await node.join(await node.create("wobble"), "Annie", device=ANN)
    await detective.do("casebook", experience="regulars")
    case = await play_out(node, [detective])
    await node.restart()

    wobble, daily, drill, match = await entries(node, ANN)
    assert (wobble["game"], wobble["night"]) == ("wobble", case["night"]["id"])
    assert (daily["kind"], daily["ranked"], daily["result"]) == ("dabble", True, go["result"])
    assert (drill["kind"], drill["rounds"], drill["maximum"]) == ("conundrum", 1, 10)
    assert (match["replay"], match["players"]) == (rounds["replay"], 2)
    assert match["placing"] == rounds["night"]["matches"][0]["placings"][0]

    whole = await summary(node, ANN)
    wins = 1 + wobble["placing"]["won"]
    assert whole["name"] == "Annie"
    assert whole["totals"] == {"nights": 2, "matches": 2, "wins": wins, "dailies": 1, "drills": 1}
    assert whole["streaks"] == [{"kind": "dabble", "played": 1, "current": 1, "best": 1}]
    assert [(each["title"], each["step"]) for each in whole["grades"]] == [
        (case["record"]["rank"], case["record"]["stars"])
    ]
    assert whole["solo_grades"][0]["progress"] == case["record"]["standing"]
    shares = [(each["of"], each["percent"]) for each in whole["shares"]]
    assert shares == [("match", 100), ("drill", 0)]


async def test_a_rank_that_was_earned_together_is_not_one_to_carry_on_alone(node):
    _, ann, bo = await table_of_two(node)
    await bo.do("switch", game="wobble")
    await bo.do("casebook", experience="beginners")
    await play_out(node, [bo, ann])
    whole = await summary(node, ANN)
    assert (len(whole["grades"]), whole["solo_grades"]) == (1, [])


async def test_a_personal_best_is_the_best_of_ones_own(node):
    _, ann, bo = await table_of_two(node)
    found = []
    for _ in range(4):
        ending = await win(node, ann, bo)
        found.append(best_words(ending["recap"][0]["letters"])[0])
    bests = {each["title"]: each["text"] for each in (await summary(node, ANN))["bests"]}
    assert len(set(map(len, found))) > 1
    assert bests["Longest word"] == f"found {max(found, key=len)}"
    assert (await summary(node, BO))["bests"] == []


async def test_deleting_replays_changes_only_the_links(database_url, clock):
    async with Node(database_url, clock, keep_replays_for=DAY) as node:
        plant(node.database, day_at(clock.time))
        _, ann, bo = await table_of_two(node)
        await win(node, ann, bo)
        await miss_a_conundrum(node, ANN)
        for _ in "ranked", "practice":
            await dabble(node, "Ann", ANN)
        await node.restart(after=3 * DAY)
        before = await node.get("api/record", ANN)
        await node.upkeep.tidy()
        after = await node.get("api/record", ANN)

        assert [bool(each.get("replay")) for each in before["entries"]] == [True, True, False, True]
        unlinked = [e | {"replay": None} if "replay" in e else e for e in before["entries"]]
        assert after == before | {"entries": unlinked}
        await node.get(f"api/nights/{after['entries'][-1]['night']}")
        assert node.database.run(lambda each: each.execute(tables.holds.select()).all()) == []


async def test_new_play_shifts_no_page_and_a_download_has_them_all(node, monkeypatch):
    monkeypatch.setattr(reading, "PAGE", 2)
    _, ann, bo = await table_of_two(node)
    replays = [(await win(node, ann, bo))["replay"] for _ in range(3)]
    first = await node.get("api/record", ANN)
    await miss_a_conundrum(node, ANN)
    second = await node.get("api/record", ANN, before=first["earlier"])
    assert [each["replay"] for each in first["entries"] + second["entries"]] == replays[::-1]
    assert second["earlier"] == 0

    saved = await node.get("api/record/download", ANN)
    assert (len(saved["entries"]), len(saved["misses"])) == (4, 1)
    assert ANN not in json.dumps(saved)
    for bad in "-1", "soon":
        with refused("bad_request"):
            await node.get("api/record", ANN, before=bad)


async def test_a_streak_runs_over_days(node):
    for _ in range(3):
        await dabble(node, "Ann", ANN)
        next_day(node)
    next_day(node)
    (streak,) = (await summary(node, ANN))["streaks"]
    assert (streak["current"], streak["best"]) == (0, 3)


async def test_a_record_is_for_its_own_device_alone(node, caplog):
    caplog.set_level(logging.DEBUG, "parlour")
    _, ann, bo = await table_of_two(node)
    ending = await win(node, ann, bo)
    replay = await node.get(f"api/replays/{ending['replay']}")
    night = await node.get(f"api/nights/{ending['night']['id']}")
    log = node.database.run(lambda each: each.execute(tables.entries.select()).all())
    elsewhere = str([bo.frames, replay, night, log, caplog.text])
    assert ANN not in elsewhere
    assert digest(ANN)[:12] not in elsewhere

    for stranger in digest(ANN), ann.token, "somebody else":
        assert await entries(node, stranger) == []
    with refused("forbidden"):
        await node.get("api/record")


async def test_one_address_may_open_only_so_many(tmp_path, clock):
    async with Node(f"sqlite:///{tmp_path}/parlour.db", clock, records_per_minute=1) as node:
        await node.get("api/record", ANN)
        with refused("too_many_records"):
            await node.get("api/record/download", BO)
