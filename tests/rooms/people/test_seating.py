import pytest

from parlour.millis import MINUTE, SECOND
from parlour.store.engines import sqlite_url
from tests.support.node import Node
from tests.support.playing import connected, start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


async def test_a_connected_name_cannot_be_taken(node):
    code, sam = await node.table("wobble", "Sam")
    with refused("name_taken", "Sam"):
        await node.join(code, " sam ")
    assert connected(sam.view) == ["Sam"]
    assert sam.dismissed is None


async def test_a_token_opens_its_seat_while_the_old_socket_is_half_open(node):
    code, sam = await node.table("wobble", "Sam")
    sam.half_open = True
    again = await node.join(code, token=sam.token)
    assert again.player == sam.player
    assert connected(again.view) == ["Sam"]


async def test_a_token_opens_no_other_room(node):
    _, sam = await node.table("wobble", "Sam")
    with refused("bad_token"):
        await node.join(await node.create("wobble"), token=sam.token)


async def test_the_oldest_of_many_sockets_on_a_seat_is_closed(node):
    code, sam = await node.table("wobble", "Sam")
    later = [await node.join(code, token=sam.token) for _ in range(4)]
    assert [phone.dismissed for phone in (sam, *later)] == ["replaced", None, None, None, None]


@pytest.mark.parametrize("how", ["closed", "half open"])
async def test_a_name_takes_back_an_abandoned_seat_and_the_table_is_told(node, how):
    code, ann, sam = await node.table("wobble", "Ann", "Sam")
    if how == "closed":
        sam.drop()
    sam.half_open = True
    again = await node.join(code, "SAM")
    assert again.player == sam.player
    assert again.token != sam.token
    assert ann.view["notices"][-1] == {"id": 3, "kind": "reclaimed", "name": "Sam"}


async def test_the_original_token_wins_the_seat_back(node):
    code, sam = await node.table("wobble", "Sam")
    sam.drop()
    usurper = await node.join(code, "Sam")
    usurper.block()  # So that it has yet to hear, and can still send.
    owner = await node.join(code, token=sam.token)
    await usurper.do("start")
    await usurper.unblock()
    assert owner.view["phase"] == "lobby"
    assert (owner.player, usurper.dismissed) == (sam.player, "seat_lost")
    with refused("bad_token"):
        await node.join(code, token=usurper.token)


async def test_a_seat_taken_by_name_is_not_shown_its_earlier_answer(node):
    code, ann, sam = await node.table("letters-numbers", "Ann", "Sam")
    await start_clock(ann)
    await sam.do("answer", text="SECRET")
    sam.drop()
    assert "SECRET" not in str((await node.join(code, "Sam")).views)
    assert (await node.join(code, token=sam.token)).view["answer"] == "SECRET"


@pytest.fixture
async def claimed(node):
    """A running game, whose dropped mastermind's seat a new device has asked for by name."""
    code, max_, ann, bo = await node.table("wobble", "Max", "Ann", "Bo")
    await max_.do("seat", role="mastermind")
    await max_.do("start")
    max_.drop()
    return await node.join(code, "Max"), max_, ann, bo


async def test_the_masterminds_seat_needs_every_connected_detective(claimed):
    claimant, max_, ann, bo = claimed
    await ann.do("allow", player=max_.player)
    assert ann.view["claims"] == [{"player": max_.player, "waiting_for": [bo.player]}]
    assert (claimant.views, claimant.token) == ([], None)
    with refused("no_seat"):
        await claimant.do("pass")
    await bo.do("allow", player=max_.player)
    assert claimant.view["racks"] == max_.view["racks"]
    assert ann.view["claims"] == []


async def test_one_detective_can_forbid_a_claim(claimed):
    claimant, max_, ann, _ = claimed
    await ann.do("allow", player=max_.player, allowed=False)
    assert (claimant.dismissed, claimant.views) == ("claim_refused", [])


async def test_a_claim_with_nobody_there_to_allow_it_lapses(claimed, clock):
    claimant, _, ann, bo = claimed
    ann.drop()
    bo.drop()
    await clock.run_for(MINUTE)
    assert (claimant.dismissed, claimant.views) == ("claim_refused", [])


async def test_the_masterminds_return_ends_a_claim(claimed, node):
    claimant, max_, ann, _ = claimed
    await node.join(ann.view["code"], token=max_.token)
    assert (claimant.dismissed, ann.view["claims"]) == ("claim_refused", [])


async def test_a_full_table_lets_a_newcomer_watch_and_take_the_chair(node):
    *_, late = await node.table("wobble", *"ABCDE")
    assert [watcher["name"] for watcher in late.view["watchers"]] == ["E"]
    view = await late.do("seat", role="mastermind")
    assert (len(view["players"]), view["watchers"]) == (5, [])


async def test_watchers_are_limited_but_a_free_seat_is_still_given(tmp_path, clock):
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock, watchers=2) as node:
        code, *_ = await node.table("wobble", *"ABC")
        for _ in range(2):
            await node.watch(code)
        with refused("too_many_watchers", "2"):
            await node.watch(code)
        await node.join(code, "D")
        with refused("too_many_watchers", "2"):
            await node.join(code, "E")


async def test_a_player_counts_as_disconnected_only_after_ten_seconds(node, clock):
    _, ann, bo, _ = await node.table("wobble", "Ann", "Bo", "Cy")
    seen = len(bo.views)
    ann.drop()
    await clock.run_for(10 * SECOND - 1)
    assert len(bo.views) == seen
    await clock.run_for(1)
    assert (connected(bo.view), bo.view["host"]) == (["Bo", "Cy"], bo.player)


async def test_a_quick_return_is_never_noticed(node, clock):
    code, ann, bo = await node.table("wobble", "Ann", "Bo")
    seen = len(bo.views)
    ann.drop()
    await clock.run_for(9 * SECOND)
    await node.join(code, token=ann.token)
    await clock.run_for(20 * SECOND)
    assert len(bo.views) == seen


async def test_the_first_back_to_an_empty_table_is_host(node, clock):
    code, ann, bo = await node.table("wobble", "Ann", "Bo")
    ann.drop()
    bo.drop()
    await clock.run_for(11 * SECOND)
    assert (await node.join(code, token=bo.token)).view["host"] == bo.player
