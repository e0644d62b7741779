"""The host keeps the role, can hand it on, and need not play."""

import pytest

from parlour.millis import SECOND
from tests.support.playing import (
    ONE_ROUND,
    PICKS,
    connected,
    finish_round,
    start_clock,
    win_a_round,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

STUDIO = "letters-numbers"


def hosts(view):
    return view["host"], view["absent_host"]


@pytest.fixture
async def hostless(node, clock):
    """A table whose host, Ann, has been away for 14 seconds."""
    _, *phones = await node.table("wobble", "Ann", "Bo", "Cy")
    await phones[0].do("family")
    phones[0].drop()
    await clock.run_for(14 * SECOND)
    return phones


async def test_the_next_player_stands_in_and_gives_the_role_back(hostless, node):
    ann, bo, _ = hostless
    assert hosts(bo.view) == (bo.player, ann.player)
    await bo.do("switch", game=STUDIO)
    await node.restart()
    bo = await node.join(ann.view["code"], token=bo.token)
    await node.join(ann.view["code"], token=ann.token)
    assert hosts(bo.view) == (ann.player, None)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("remove", {"player": "p1"}),
        ("rename", {"player": "p1", "name": "X"}),
        ("family", {"on": False}),
    ],
)
async def test_a_stand_in_cannot_overrule_the_host(hostless, kind, fields):
    with refused("standing_in"):
        await hostless[1].do(kind, **fields)


async def test_the_standing_in_passes_on_and_the_role_does_not(hostless, node, clock):
    ann, bo, cy = hostless
    assert hosts(await bo.do("make_host", player=cy.player)) == (cy.player, ann.player)
    await cy.do("leave")
    assert hosts(bo.view) == (bo.player, ann.player)


async def test_a_stand_in_cannot_take_the_hosts_seat_from_their_own_device(node, clock):
    code, ann = await node.table("wobble", "Ann")
    await node.join(code, "Bo", device="Bo's")
    ann.drop()
    await clock.run_for(14 * SECOND)
    with refused("has_a_seat", "Bo"):
        await node.join(code, "Ann", device="Bo's")


async def test_the_host_hands_the_role_to_any_person_for_good(node, clock):
    code, ann, bo = await node.table(STUDIO, "Ann", "Bo")
    computer = (await ann.do("add_computer", strength="casual"))["players"][-1]["id"]
    for player, why in (computer, "not_a_person"), ("p9", "unknown_player"):
        with refused(why):
            await ann.do("make_host", player=player)
    assert hosts(await ann.do("make_host", player=bo.player)) == (bo.player, None)
    ann.drop()
    await clock.run_for(11 * SECOND)
    with refused("not_connected"):
        await bo.do("make_host", player=ann.player)
    assert hosts((await node.join(code, token=ann.token)).view) == (bo.player, None)


async def test_the_host_renames_a_player_but_not_their_past(node):
    code, ann, bo = await node.table(STUDIO, "Ann", "Bo", **ONE_ROUND)
    await win_a_round(ann, bo)
    await ann.do("ready")
    for name, why in (" ", "bad_name"), ("ANN", "name_taken"):
        with refused(why):
            await ann.do("rename", player=bo.player, name=name)
    view = await ann.do("rename", player=bo.player, name=" Robert ")
    assert connected(view) == ["Ann", "Robert"]
    assert [notice["name"] for notice in view["notices"]] == ["Ann", "Robert", "Robert"]
    assert view["night"]["standings"][0]["name"] == "Robert"
    assert view["night"]["matches"][0]["placings"][0]["name"] == "Bo"
    bo.drop()
    assert (await node.join(code, "robert")).player == bo.player


async def test_a_host_who_sits_out_runs_every_game_and_plays_none(node):
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    assert connected(await ann.do("sit_out")) == ["Bo"]
    with refused("sitting_out"):
        await ann.do("seat", role="detective")
    await ann.do("switch", game=STUDIO)
    await ann.do("options", options=ONE_ROUND)
    await ann.do("start")
    for kind in PICKS:
        await bo.do("pick", kind=kind)
    await bo.do("ready")
    view = await ann.do("ready")
    assert (view["sitting_out"], view["host"]) == ([ann.player], ann.player)
    assert [row["name"] for row in view["night"]["standings"]] == ["Bo"]
    await ann.do("sit_out", out=False)
    assert sorted(connected(await ann.do("switch", game="wobble"))) == ["Ann", "Bo"]


async def test_nobody_sits_out_in_the_middle_of_a_game_or_off_its_final_scores(node):
    _, ann = await node.table(STUDIO, "Ann", **ONE_ROUND)
    await start_clock(ann)
    with refused("still_playing"):
        await ann.do("sit_out")
    await finish_round(ann)
    assert connected(await ann.do("sit_out")) == ["Ann"]
    assert connected(await ann.do("again")) == []
    with refused("no_players"):
        await ann.do("start")
