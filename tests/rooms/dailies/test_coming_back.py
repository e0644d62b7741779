"""Goes that are lost, left or late, and what the server keeps of old ones."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from parlour.games.calendar import GRACE
from parlour.millis import DAY, MINUTE
from parlour.rooms.live.upkeep import Upkeep
from parlour.store import tables
from tests.support.dailies import plant
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

HOUR = 60 * MINUTE


async def test_asking_again_to_resume_gives_the_go_that_was_begun(any_parlour):
    taps = await asyncio.gather(*(any_parlour.start("Ann", resume=True) for _ in range(3)))
    assert taps == [taps[0]] * 3
    assert taps[0].ranked
    await any_parlour.play(taps[0])
    practice = await any_parlour.start("Ann", resume=True)
    assert (practice.ranked, practice.result) == (False, None)
    assert await any_parlour.start("Ann", resume=True) == practice


async def test_practice_under_a_taken_name_spends_the_first_go_only_once_it_is_played(any_parlour):
    await any_parlour.start("Ann")
    assert not (await any_parlour.open(await any_parlour.start("Ann", "slip"))).view["ranked"]
    assert (await any_parlour.dailies("slip", name="Bob")).puzzles[0].ranked
    assert (await any_parlour.start("Bob", "slip", resume=True)).ranked

    await any_parlour.play(await any_parlour.start("Ann", "peek"), cracked=0)
    assert not (await any_parlour.dailies("peek", name="Cat")).puzzles[0].ranked
    assert not (await any_parlour.start("Cat", "peek")).ranked


async def test_every_unfinished_go_is_listed(parlour):
    days = [parlour.today - timedelta(ago) for ago in range(14)]
    plant(parlour.node.database, *days)
    begun = [await parlour.start("Ann", day=day) for day in days]
    assert [go.code for go in (await parlour.dailies("Ann")).unfinished] == [g.code for g in begun]


async def test_a_go_finished_after_its_board_has_closed_is_practice(any_parlour):
    parlour, day = any_parlour, any_parlour.today
    prompt, late = await parlour.start("Ann"), await parlour.start("Bob")
    parlour.turn_to(day + timedelta(1), plus=GRACE - 1)
    assert (await parlour.play(prompt))["ranked"]
    assert not (await parlour.dailies("Bob")).unfinished[0].late
    parlour.node.clock.time += 1
    assert (await parlour.dailies("Bob")).unfinished[0].late
    assert not (await parlour.open(late)).view["ranked"]
    assert (await parlour.play(late))["result"]["won"]
    assert await parlour.board(day) == [(1, "Ann")]
    history = await parlour.history("Bob")
    assert (history.played, history.streak, history.goes[0].ranked) == (0, 0, False)


async def test_a_board_is_closed_even_to_a_go_that_was_open_all_night(parlour):
    day, phone = parlour.today, await parlour.open(await parlour.start("Ann"))
    parlour.turn_to(day + timedelta(1), plus=8 * HOUR)
    await phone.do("pass")
    assert await parlour.board(day) == []


async def test_anybody_with_a_replays_link_is_told_its_puzzle_and_when_it_opens(parlour):
    day, ending = parlour.today, await parlour.play(await parlour.start("Ann"))
    path = f"api/replays/{ending['replay']}/daily"
    parlour.turn_to(day + timedelta(1), plus=-HOUR)
    about = {"kind": "dabble", "date": str(day), "number": ending["number"]}
    assert await parlour.node.get(path) == about | {"opens_in": HOUR}
    parlour.node.clock.time += 2 * HOUR
    assert await parlour.node.get(path) == about | {"opens_in": 0}
    with refused("unknown_replay"):
        await parlour.node.get("api/replays/nothing/daily")


async def test_old_practice_goes_with_its_replay_and_a_ranked_result_stays(any_parlour):
    parlour, node, day = any_parlour, any_parlour.node, any_parlour.today
    ranked = await parlour.start("Ann")
    await (await parlour.open(ranked)).draft(type="guess", sheet=1, text="PL")
    replay = (await parlour.play(ranked))["replay"]
    await parlour.play(await parlour.start("Ann"))
    abandoned, resumed = await parlour.start("Ann"), await parlour.start("Ann")
    await node.restart(after=6 * DAY)
    await parlour.open(resumed)
    await node.restart()

    def rows(table):
        return node.database.run(lambda db: db.scalar(select(func.count()).select_from(table)))

    await Upkeep(node.directory, keep_replays_for=7 * DAY).tidy()
    assert (rows(tables.goes), rows(tables.rooms), rows(tables.drafts)) == (4, 4, 1)
    assert (await parlour.history("Ann")).goes[0].replay == replay
    node.clock.time += 2 * DAY
    await Upkeep(node.directory, keep_replays_for=7 * DAY).tidy()
    assert (rows(tables.goes), rows(tables.rooms), rows(tables.drafts)) == (2, 2, 0)

    earlier = await parlour.dailies("Ann", day)
    kept = earlier.puzzles[0].finished
    assert (kept.code, kept.replay) == (ranked.code, None)
    assert [go.code for go in earlier.unfinished] == [resumed.code]
    assert (await parlour.open(kept)).view["result"] == kept.result
    assert await parlour.board(day) == [(1, "Ann")]
    with refused("unknown_room"):
        await parlour.open(abandoned)
