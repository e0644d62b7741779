"""One room plays any game: switching, ending early and voting."""

import pytest

from parlour.millis import MINUTE, SECOND
from tests.support.playing import (
    ONE_ROUND,
    connected,
    finish_round,
    let_the_house_escape,
    start_clock,
    wait_for_house,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

STUDIO = "letters-numbers"


def people(view):
    return [(p["id"], p["name"], p["colour"]) for p in view["players"] + view["watchers"]]


async def test_every_screen_follows_the_host_and_the_room_stays_the_same(node):
    code, ann, bo = await node.table("wobble", "Ann", "Bo")
    screen = await node.watch(code)
    await ann.do("lock")
    before = await ann.do("hide_code")
    await ann.do("switch", game=STUDIO)
    for view in ann.view, bo.view, screen.view:
        assert (view["game"], view["phase"], view["moment"]["match"]) == (STUDIO, "lobby", 2)
        assert people(view) == people(before)
        for kept in "code", "host", "locked", "code_hidden", "notices":
            assert view[kept] == before[kept]
    found = await node.get(f"api/rooms/{code}")
    assert found == {
        "code": code,
        "game": STUDIO,
        "phase": "lobby",
        "locked": True,
        "code_hidden": True,
    }


async def test_three_games_are_played_in_turn_across_restarts(node, clock):
    code, ann = await node.table("wobble", "Ann", target=20)
    await let_the_house_escape(clock, ann)
    await ann.do("switch", game=STUDIO)
    await ann.do("options", options=ONE_ROUND)
    before = await start_clock(ann)
    await node.restart()
    ann = await node.join(code, token=ann.token)
    assert ann.view == before
    await finish_round(ann)
    await ann.do("switch", game="wobble")
    await node.restart()
    ann = await node.join(code, token=ann.token)
    night = (await let_the_house_escape(clock, ann))["night"]["matches"]
    assert [(m["number"], m["game"]) for m in night] == [(1, "wobble"), (2, STUDIO), (3, "wobble")]
    for match in night:
        assert (await node.get(f"api/replays/{match['replay']}"))["game"] == match["game"]


async def test_each_games_options_and_seats_are_remembered(node):
    code, ann, bo, cy, di = await node.table("wobble", "Ann", "Bo", "Cy", "Di", board=15)
    await bo.do("seat", role="mastermind")
    await cy.do("seat", role="watcher")
    wobble = ann.view["options"]
    await ann.do("switch", game=STUDIO)
    studio = (await ann.do("options", options={"seconds": 45}))["options"]
    await di.do("leave")
    await node.restart()
    ann = await node.join(code, token=ann.token)
    view = await ann.do("switch", game="wobble")
    assert view["options"] == wobble
    assert {p["name"]: p["role"] for p in view["players"]} == {
        "Ann": "detective",
        "Bo": "mastermind",
    }
    assert (await ann.do("switch", game=STUDIO))["options"] == studio


async def test_happenings_keep_counting_for_as_long_as_the_room_lives(node, clock):
    _, ann = await node.table("wobble", "Ann", target=20)
    last = (await let_the_house_escape(clock, ann))["happenings"][-1]["id"]
    for game in STUDIO, "wobble":
        await ann.do("switch", game=game)
    await ann.do("start")
    assert (await wait_for_house(clock, ann))["happenings"][0]["id"] == last + 1


async def test_the_few_seats_go_to_those_who_are_there(node, clock):
    _, *phones = await node.table(STUDIO, *"ABCDEF")
    for phone in phones[1:3]:
        phone.drop()
    await clock.run_for(11 * SECOND)
    assert connected(await phones[0].do("switch", game="wobble")) == ["A", "D", "E", "F"]


async def test_computer_players_stay_for_another_deal_but_not_for_another_game(node):
    _, ann = await node.table(STUDIO, "Ann")
    await ann.do("add_computer", strength="perfect")
    await ann.do("start")
    assert len((await ann.do("end"))["players"]) == 2
    assert people(await ann.do("switch", game="wobble")) == [("p1", "Ann", 0)]
    assert people(await ann.do("switch", game=STUDIO)) == [("p1", "Ann", 0)]


async def test_switching_to_the_same_game_deals_again_and_in_its_lobby_does_nothing(node, clock):
    _, ann = await node.table("wobble", "Ann", target=20)
    await let_the_house_escape(clock, ann)
    lobby = await ann.do("switch", game="wobble")
    assert (lobby["phase"], lobby["moment"]["match"]) == ("lobby", 2)
    assert await ann.do("switch", game="wobble") == lobby


@pytest.mark.parametrize(
    ("before", "kind", "fields", "code", "saying"),
    [
        ([], "switch", {"game": "chess"}, "unknown_game", "wobble, letters-numbers"),
        ([], "switch", {"game": "daily"}, "unknown_game", "wobble, letters-numbers"),
        ([], "switch", {}, "bad_command", "game"),
        ([], "vote", {"game": "chess"}, "unknown_game", "wobble, letters-numbers"),
        ([], "end", {}, "not_playing", "no game running"),
        (["start"], "switch", {"game": "wobble"}, "still_playing", "under way"),
        (["start"], "switch", {"game": STUDIO}, "still_playing", "under way"),
        (["start", "pause"], "switch", {"game": "wobble"}, "still_playing", "under way"),
    ],
)
async def test_a_refusal_gives_its_reason_and_changes_nothing(
    node, before, kind, fields, code, saying
):
    room, ann = await node.table(STUDIO, "Ann")
    for command in before:
        await ann.do(command)
    journal = node.room(room).journal
    was = len(ann.views), journal.seq
    with refused(code, saying):
        await ann.do(kind, **fields)
    assert (len(ann.views), journal.seq) == was


@pytest.mark.parametrize(
    "command", [("end", {}), ("switch", {"game": "wobble"}), ("vote", {"game": "wobble"})]
)
async def test_a_daily_is_never_anything_else(node, command):
    go = await node.post("api/dailies/dabble", name="Ann")
    ann = await node.join(go["code"], token=go["token"])
    with refused("forbidden"):
        await ann.do(command[0], **command[1])


@pytest.mark.parametrize("paused", [False, True])
async def test_a_match_that_is_ended_early_scores_nothing(node, clock, paused):
    _, ann, bo = await node.table(STUDIO, "Ann", "Bo", seconds=20)
    await start_clock(ann)
    await ann.do("pause", paused=paused)
    await clock.run_for(5 * SECOND)
    lobby = await ann.do("end")
    assert (lobby["phase"], lobby["paused_at"], lobby["replay"]) == ("lobby", None, None)
    assert lobby["night"]["matches"] == []
    assert (bo.view["notices"][-1]["kind"], bo.view["notices"][-1]["name"]) == ("ended", "Ann")
    await clock.run_for(MINUTE)
    assert ann.view == lobby
    assert (await start_clock(ann))["round"]["deadline"] == clock.now() + 20 * SECOND


async def test_the_racks_of_a_match_that_was_ended_are_gone(node):
    _, mo, _ = await node.table("wobble", "Mo", "Ann")
    await mo.do("seat", role="mastermind")
    assert "racks" in await mo.do("start")
    lobby = await mo.do("end")
    assert ("racks" in lobby, lobby["chair"]["holder"]) == (False, mo.player)


async def test_a_vote_is_seen_by_all_and_can_be_changed_or_withdrawn(node):
    code, ann, bo, cy = await node.table("wobble", "Ann", "Bo", "Cy")
    screen = await node.watch(code)
    for phone, game in (bo, "wobble"), (cy, STUDIO), (bo, STUDIO), (ann, "wobble"), (ann, None):
        await phone.do("vote", game=game)
    assert screen.view["votes"] == [{"player": p.player, "game": STUDIO} for p in (cy, bo)]
    assert screen.view["game"] == "wobble"
    await cy.do("leave")
    assert screen.view["votes"] == [{"player": bo.player, "game": STUDIO}]


@pytest.mark.parametrize(("kind", "fields"), [("start", {}), ("switch", {"game": STUDIO})])
async def test_votes_last_until_the_host_has_chosen(node, kind, fields):
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    await ann.do("start")
    await bo.do("vote", game=STUDIO)
    assert (await ann.do("end"))["votes"]
    assert (await ann.do(kind, **fields))["votes"] == []
