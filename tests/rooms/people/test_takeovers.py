"""A seat never changes hands silently, and moves to a new phone only once."""

from functools import partial

import pytest

from parlour.millis import MINUTE, SECOND
from parlour.store.rooms import log
from tests.support.playing import connected, start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

SECRET = "a secret in a QR code"


@pytest.fixture
async def taken(node):
    """Sam answered and slept, and another device has joined as Sam and changed the answer."""
    code, ann, sam = await node.table("letters-numbers", "Ann", "Sam")
    await start_clock(ann)
    await sam.do("answer", text="FIRST")
    sam.drop()
    other = await node.join(code, "Sam")
    await other.do("answer", text="second")
    await other.do("ready")
    return code, ann, sam, other


async def test_a_page_that_asks_first_changes_nothing(node):
    code, sam = await node.table("wobble", "Sam")
    sam.half_open = True
    with refused("is_that_you", "Sam is already here. Is that you?"):
        await node.join(code, "SAM", ask=True)
    assert connected((await node.join(code, "Sam B", ask=True)).view) == ["Sam", "Sam B"]
    assert (sam.dismissed, sam.view["host"]) == (None, sam.player)


async def test_the_seat_is_marked_and_its_owner_alone_is_told_what_was_sent(taken, node):
    code, ann, sam, other = taken
    assert ann.view["taken_over"] == [sam.player]
    await node.restart()
    ann, sam = [await node.join(code, token=phone.token) for phone in (ann, sam)]
    assert sam.view["takeover"] == {"sent": ["Answer: SECOND", "Ready"]}
    assert (ann.view["taken_over"], "SECOND" in str(ann.views)) == ([], False)
    assert not any("takeover" in view for view in other.views)
    assert "takeover" not in await sam.do("noted")


async def test_an_old_phone_that_asks_first_leaves_the_seat_with_the_one_in_hand(taken, node):
    code, _, sam, other = taken
    with refused("seat_in_use", "Sam"):
        await node.join(code, token=sam.token, ask=True)
    assert other.dismissed is None


async def test_an_old_phone_can_give_the_seat_up_for_good(taken, node):
    code, ann, sam, other = taken
    for more in {"give_up": True}, {}:
        with refused("moved"):
            await node.join(code, token=sam.token, **more)
    assert (ann.view["taken_over"], other.dismissed) == ([], None)
    assert (await node.join(code, token=other.token, give_up=True)).player == sam.player


async def test_a_phone_that_came_by_name_wins_the_seat_back_from_the_next(taken, node):
    code, _, _, second = taken
    second.drop()
    third = await node.join(code, "Sam")
    await third.do("answer", text="third")
    back = await node.join(code, token=second.token)
    assert (back.view["takeover"]["sent"][-1], third.dismissed) == ("Answer", "seat_lost")


async def test_the_owner_is_told_if_the_seat_was_taken_and_then_given_up(taken, node):
    code, _, sam, other = taken
    await other.do("leave")
    with refused("bad_token", "Another device took your seat"):
        await node.join(code, token=sam.token)


@pytest.fixture
async def chase(node):
    """A running game with a person in the chair. Each device is called after its player."""
    code = await node.create("wobble")
    mo, ann = [await node.join(code, name, device=name) for name in ("Mo", "Ann")]
    await mo.do("seat", role="mastermind")
    await mo.do("start")
    return code, mo, ann


async def test_a_move_carries_even_the_masterminds_seat_into_a_locked_room(chase, node):
    code, mo, ann = chase
    await mo.do("lock")
    seen = len(ann.views)
    await mo.do("offer_move", secret=SECRET)
    assert len(ann.views) == seen
    new = await node.join(code, move=SECRET, device="new")
    assert (new.view["racks"], new.view["host"]) == (mo.view["racks"], mo.player)
    assert (mo.dismissed, ann.view["taken_over"], ann.view["notices"][-1]["kind"]) == (
        "moved",
        [],
        "moved",
    )
    with refused("moved"):
        await node.join(code, token=mo.token)
    assert SECRET not in str(node.database.run(partial(log.read, room=node.room(code).id)))


async def test_a_move_works_once_but_its_own_device_may_ask_again(chase, node):
    code, mo, _ = chase
    await mo.do("offer_move", secret=SECRET)
    new = await node.join(code, move=SECRET, device="new")
    assert (await node.join(code, move=SECRET, device="new")).token == new.token
    with refused("bad_move"):
        await node.join(code, move=SECRET, device="over the shoulder")


@pytest.mark.parametrize("how", ["withdrawn", "old", "wrong"])
async def test_a_move_needs_the_secret_that_is_on_offer(chase, node, clock, how):
    code, mo, _ = chase
    await mo.do("offer_move", secret=SECRET)
    if how == "withdrawn":
        await mo.do("offer_move", secret=None)
    await clock.run_for(5 * MINUTE if how == "old" else 0)
    with refused("bad_move"):
        await node.join(code, move="something else" if how == "wrong" else SECRET)


async def test_a_seat_taken_by_name_cannot_be_moved_out_of_its_owners_reach(taken, node):
    code, _, sam, other = taken
    await other.do("offer_move", secret=SECRET)
    await node.join(code, move=SECRET)
    assert (await node.join(code, token=sam.token)).player == sam.player


async def test_with_nobody_to_ask_the_masterminds_name_is_enough(node):
    code, mo = await node.table("wobble", "Mo")
    await mo.do("seat", role="mastermind")
    await mo.do("add_computer", strength="casual")
    await mo.do("start")
    mo.drop()
    assert (await node.join(code, "Mo")).view["racks"] == mo.view["racks"]


async def test_a_claim_ends_when_its_maker_goes_away(chase, node, clock):
    code, mo, ann = chase
    mo.drop()
    claimant = await node.join(code, "Mo")
    assert ann.view["claims"]
    claimant.drop()
    await clock.settle()
    assert ann.view["claims"] == []


async def test_a_detectives_device_cannot_take_the_masterminds_seat(chase, node):
    code, mo, _ = chase
    await mo.do("offer_move", secret=SECRET)
    mo.drop()
    for way in {"name": "Mo"}, {"move": SECRET}:
        with refused("has_a_seat"):
            await node.join(code, device="Ann", **way)


async def test_the_mastermind_is_told_that_another_device_has_had_the_racks(chase, node):
    code, mo, ann = chase
    mo.drop()
    await node.join(code, "Mo", device="Ann's private window")
    await ann.do("allow", player=mo.player)
    assert (await node.join(code, token=mo.token)).view["takeover"] == {"sent": []}


@pytest.mark.parametrize(("name", "device"), [("Zed", "Mo"), ("MO", None)])
async def test_whoever_has_seen_the_racks_only_watches_until_the_next_match(
    chase, node, name, device
):
    code, mo, ann = chase
    await mo.do("leave")
    await node.restart()
    back = await node.join(code, name, device=device)
    assert (connected(back.view), back.view["seen_secrets"]) == (["Ann"], [back.player])
    with refused("seen_racks"):
        await back.do("seat", role="detective")
    ann = await node.join(code, token=ann.token)
    assert connected(await ann.do("end")) == ["Ann", name]


async def test_a_device_that_has_seen_the_racks_cannot_take_a_detectives_seat(chase, node, clock):
    code, mo, ann = chase
    await mo.do("leave")
    ann.drop()
    await clock.run_for(11 * SECOND)
    with refused("seen_racks"):
        await node.join(code, "Ann", device="Mo")


async def test_one_device_never_comes_to_hold_two_seats(chase, node):
    code, mo, _ = chase
    with refused("has_a_seat"):
        await node.join(code, "Zed", device="Mo")
    mo.drop()
    claimant = await node.join(code, "Mo", device="sly")
    await node.join(code, "Di", device="sly")
    assert (claimant.dismissed, claimant.views) == ("claim_refused", [])


async def test_a_seat_that_named_no_device_learns_it_on_the_next_return(node):
    code, mo, _ = await node.table("wobble", "Mo", "Ann")
    await mo.do("seat", role="mastermind")
    await mo.do("start")
    await (await node.join(code, token=mo.token, device="Mo")).do("leave")
    assert (await node.join(code, "Zed", device="Mo")).view["seen_secrets"]
