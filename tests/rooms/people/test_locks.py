"""A lock keeps strangers out, and leaves a way back for the room's own players."""

import pytest

from parlour.millis import MINUTE, SECOND
from parlour.store.engines import sqlite_url
from tests.support.node import Node
from tests.support.playing import connected, start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def locked(node):
    code, ann, bo, cy = await node.table("letters-numbers", "Ann", "Bo", "Cy")
    await ann.do("lock")
    return code, ann, bo, cy


@pytest.mark.parametrize("allowed", [True, False])
async def test_a_seat_is_taken_by_name_only_if_the_host_agrees(locked, node, allowed):
    code, ann, bo, cy = locked
    bo.drop()
    claimant = await node.join(code, "Bo")
    assert "host" in claimant.frames[-1]["message"]
    assert cy.view["claims"] == [
        {"player": bo.player, "waiting_for": [ann.player], "by_lock": True}
    ]
    with refused("not_guardian"):
        await cy.do("allow", player=bo.player)
    await ann.do("allow", player=bo.player, allowed=allowed)
    assert (claimant.player, claimant.dismissed) == (
        (bo.player, None) if allowed else (None, "claim_refused")
    )


async def test_with_everyone_asleep_a_stranger_waits_but_the_host_gets_back(locked, node, clock):
    code, *phones = locked
    for phone in phones:
        phone.drop()
    await clock.run_for(11 * SECOND)
    claimant = await node.join(code, "Bo")
    assert claimant.views == []
    ann = await node.join(code, "Ann")
    assert ann.view["claims"][0]["waiting_for"] == [ann.player]


async def test_the_hosts_own_seat_needs_somebody_who_is_there(locked, node):
    code, ann, bo, _ = locked
    ann.drop()
    claimant = await node.join(code, "Ann")
    assert claimant.views == []
    assert "another player" in claimant.frames[-1]["message"]
    await bo.do("allow", player=ann.player)
    assert claimant.view["host"] == ann.player


async def test_a_room_unlocks_when_its_last_person_leaves(locked, node):
    code, *phones = locked
    await phones[0].do("add_computer", strength="casual")
    screen = await node.watch(code)
    for phone in phones:
        assert screen.view["locked"]
        await phone.do("leave")
    assert not screen.view["locked"]
    assert (await node.join(code, "Di")).view["host"] == "p5"


async def test_a_room_unlocks_when_nobody_has_been_there_for_ten_minutes(locked, node, clock):
    code, first, *phones = locked
    screen = await node.watch(code)
    first.drop()
    await clock.run_for(20 * SECOND)
    for phone in phones:
        phone.drop()
    await clock.run_for(10 * MINUTE + 9 * SECOND)
    assert screen.view["locked"]
    await clock.run_for(SECOND)
    assert (screen.view["locked"], screen.view["notices"][-1]["kind"]) == (False, "unlocked")


async def test_someone_who_was_removed_is_told_who_did_it_even_if_they_were_asleep(locked, node):
    code, ann, bo, cy = locked
    cy.drop()
    for phone in bo, cy:
        await ann.do("remove", player=phone.player)
    assert (bo.dismissed, bo.frames[-1]["message"]) == (
        "removed",
        "The host removed you from this table.",
    )
    with refused("bad_token", "The host removed you"):
        await node.join(code, token=cy.token)


async def test_a_paused_game_seats_a_newcomer(node, clock):
    for game in "wobble", "letters-numbers":
        code, ann = await node.table(game, "Ann")
        await (ann.do("start") if game == "wobble" else start_clock(ann))
        before = await ann.do("pause")
        view = (await node.join(code, "Bo")).view
        assert (connected(view), view["moment"]) == (["Ann", "Bo"], before["moment"])


async def test_watchers_who_have_gone_keep_nobody_out_and_are_forgotten(tmp_path, clock):
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock, watchers=3) as node:
        code, *phones = await node.table("wobble", *"ABCDEFG")
        with refused("too_many_watchers"):
            await node.watch(code)
        for phone in phones[4:]:
            phone.drop()
        screen = await node.watch(code)
        await node.join(code, "H")
        assert [watcher["name"] for watcher in screen.view["watchers"]] == ["F", "G", "H"]


async def test_a_locked_room_whose_host_has_left_lets_its_last_player_back(node, clock):
    code, ann, bo = await node.table("wobble", "Ann", "Bo")
    await ann.do("lock")
    bo.drop()
    await clock.run_for(11 * SECOND)
    await ann.do("leave")
    assert (await node.join(code, "Bo")).view["host"] == bo.player
