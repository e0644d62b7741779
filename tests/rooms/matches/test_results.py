"""A finished match is a fact."""

from functools import partial

import pytest

from parlour.millis import DAY, SECOND
from parlour.rooms.live.upkeep import Upkeep
from parlour.store.rooms import log, results
from parlour.store.tables import entries
from tests.support.playing import (
    ONE_ROUND,
    finish_round,
    let_the_house_escape,
    start_clock,
    wait_for_house,
    win_a_round,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

STUDIO = "letters-numbers"


def places(view, *more):
    (match,) = view["night"]["matches"]
    return [tuple(each[name] for name in ("name", "rank", *more)) for each in match["placings"]]


@pytest.fixture
async def finished(node):
    """The host, the winner and a third player, at the end of a game."""
    _, *phones = await node.table(STUDIO, "Ann", "Bo", "Cy", **ONE_ROUND)
    await win_a_round(*phones)
    await phones[0].do("ready")
    return phones


async def test_a_race_is_placed_by_score_and_equals_share_a_rank(finished):
    view = finished[0].view
    points = view["standings"][0]["score"]
    assert points > 0
    assert places(view, "won", "score") == [
        ("Bo", 1, True, points),
        ("Ann", 2, False, 0),
        ("Cy", 2, False, 0),
    ]
    assert view["night"]["matches"][0]["replay"] == view["replay"]


async def test_a_team_shares_its_rank_and_a_watcher_has_none(node):
    _, mo, _, _, cy = await node.table("wobble", "Mo", "Ann", "Bo", "Cy")
    await mo.do("seat", role="mastermind")
    await cy.do("seat", role="watcher")
    for command in "start", "pass", "pass":
        await mo.do(command)
    assert places(mo.view, "side") == [
        ("Ann", 1, "detectives"),
        ("Bo", 1, "detectives"),
        ("Mo", 2, "mastermind"),
    ]


async def test_the_house_wins_with_no_placing_and_so_does_nobody_who_stepped_away(node, clock):
    _, ann, mo = await node.table("wobble", "Ann", "Mo", target=20)
    await mo.do("seat", role="mastermind")
    await ann.do("start")
    await mo.do("seat", role="house")
    while (await wait_for_house(clock, ann))["phase"] == "playing":
        await ann.do("pass")
    assert places(ann.view, "won") == [("Ann", 2, False)]


async def test_a_daily_reports_in_the_same_form(node, clock):
    go = await node.post("api/dailies/dabble", name="Ann")
    ann = await node.join(go["code"], token=go["token"])
    await clock.run_for(2 * SECOND)
    figures = {"guesses": 0, "millis": 2000}
    assert places(await ann.do("pass"), "won", "figures") == [("Ann", 2, False, figures)]


@pytest.mark.parametrize("how", ["leave", "remove"])
async def test_the_standings_and_the_placings_outlast_their_winner(finished, node, how):
    ann, bo, _ = finished
    before = ann.view
    await (bo.do("leave") if how == "leave" else ann.do("remove", player=bo.player))
    await node.restart()
    after = (await node.join(before["code"], token=ann.token)).view
    assert (after["standings"], after["night"]) == (before["standings"], before["night"])
    assert [player["name"] for player in after["departed"]] == ["Bo"]


async def test_a_reveal_outlasts_the_only_player_who_scored(node):
    _, ann, bo = await node.table(STUDIO, "Ann", "Bo", tv_rules=True)
    before = (await win_a_round(ann, bo))["round"]["results"]
    await bo.do("leave")
    assert ann.view["round"]["results"] == before
    assert [player["name"] for player in ann.view["departed"]] == ["Bo"]
    assert (await ann.do("ready"))["departed"] == []


async def test_a_result_outlasts_its_replay_and_its_room(finished, node, clock):
    ann = finished[0]
    night, code = (await ann.do("again"))["night"], ann.view["code"]
    room = node.room(code).id
    clock.time += SECOND
    await Upkeep(node.directory, keep_replays_for=0).tidy()
    await node.restart()
    with refused("unknown_replay"):
        await node.get(f"api/replays/{night['matches'][0]['replay']}")
    assert (await node.watch(code)).view["night"] == night
    await node.restart(after=2 * DAY)
    await Upkeep(node.directory, keep_replays_for=0).tidy()
    assert node.database.run(partial(log.read, room=room)) == []
    assert len(node.database.run(partial(results.latest, room=room, last=9, most=9))) == 1


async def test_an_ending_is_not_saved_without_its_result(node, monkeypatch):
    code, ann = await node.table(STUDIO, "Ann", **ONE_ROUND)
    await win_a_round(ann, ann)
    with monkeypatch.context() as broken:
        broken.setattr(results, "save", lambda *_: 1 / 0)
        with refused("fault"):
            await ann.do("ready")
    await node.restart()
    ann = await node.join(code, token=ann.token)
    assert (ann.view["phase"], ann.view["night"]["matches"]) == ("playing", [])
    assert places(await ann.do("ready")) == [("Ann", 1)]


async def test_a_match_that_ends_in_the_instant_of_a_switch_keeps_its_replay(node, clock):
    _, ann, bo = await node.table(STUDIO, "Ann", "Bo", **ONE_ROUND)
    await win_a_round(ann, bo)
    await ann.do("ready", wait=True)
    bo.drop()
    await clock.run_for(9 * SECOND)
    clock.time += SECOND  # The last player to be waited for is now away, but no timer has fired.
    view = await ann.do("switch", game="wobble")
    replay = await node.get(f"api/replays/{view['night']['matches'][0]['replay']}")
    assert replay["changes"][-1]["public"]["phase"] == "over"


async def test_a_replay_gives_away_no_other_matchs_link(node, clock):
    _, ann = await node.table("wobble", "Ann", target=20)
    first = (await let_the_house_escape(clock, ann))["replay"]
    await ann.do("again")
    second = (await let_the_house_escape(clock, ann))["replay"]
    assert first not in (await node.http.get(f"api/replays/{second}")).text


async def test_a_match_is_loaded_and_replayed_with_none_of_the_log_before_it(node):
    code, ann, bo = await node.table(STUDIO, "Ann", "Bo", **ONE_ROUND)
    await ann.do("lock")
    await win_a_round(ann, bo)
    await ann.do("ready")
    room = node.room(code)
    earlier = entries.update().where(entries.c.seq <= room.journal.seq)
    await ann.do("again")
    await start_clock(ann)
    before = await finish_round(ann, bo)
    node.database.run(lambda db: db.execute(earlier.values(events="unreadable")))
    await node.restart()
    assert (await node.join(code, token=ann.token)).view == before
    assert len(before["night"]["matches"]) == 2
    assert (await node.get(f"api/replays/{before['replay']}"))["changes"]


async def test_a_winner_who_leaves_at_the_last_reveal_has_still_won(node):
    _, ann, bo = await node.table(STUDIO, "Ann", "Bo", **ONE_ROUND)
    await win_a_round(ann, bo)
    await bo.do("leave")
    assert places(await ann.do("ready")) == [("Bo", 1), ("Ann", 2)]
    assert [row["player"] for row in ann.view["standings"]] == [bo.player, ann.player]
