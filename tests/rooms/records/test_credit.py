"""Whose record a match goes into, when a seat changes hands."""

import pytest

from parlour.millis import MINUTE
from tests.support.playing import finish_round, start_clock
from tests.support.records import ANN, BO, entries, table_of_two, win

pytestmark = pytest.mark.anyio

OTHER = "another device"
MOVE = "a secret for a move"


async def counts(node, *devices):
    return [len(await entries(node, device)) for device in devices]


async def take_by_name(node, code, phone):
    phone.drop()
    await node.clock.settle()
    return await node.join(code, "Ann", device=OTHER)


async def test_whoever_takes_a_seat_by_name_gets_only_the_matches_that_they_begin(any_node):
    node = any_node
    code, ann, bo = await table_of_two(node)
    await start_clock(bo)
    taker = await take_by_name(node, code, ann)
    await finish_round(bo, taker)
    assert await counts(node, ANN, OTHER) == [1, 0]
    await win(node, taker, bo)
    assert await counts(node, ANN, OTHER) == [1, 1]


async def test_a_seat_that_is_won_back_brings_its_match(node):
    code, ann, bo = await table_of_two(node)
    await take_by_name(node, code, ann)
    await start_clock(bo)
    await finish_round(bo, await node.join(code, token=ann.token, device=ANN))
    assert await counts(node, ANN, OTHER) == [1, 0]


async def test_a_token_that_is_copied_to_another_device_leaves_the_record_where_it_was(node):
    code, ann, bo = await table_of_two(node)
    ann.drop()
    await node.clock.settle()
    await win(node, await node.join(code, token=ann.token, device=OTHER), bo)
    assert await counts(node, ANN, OTHER) == [1, 0]


async def test_the_match_in_hand_moves_with_a_seat(node):
    code, ann, bo = await table_of_two(node)
    await start_clock(bo)
    await ann.do("offer_move", secret=MOVE)
    await finish_round(bo, await node.join(code, move=MOVE, device=OTHER))
    assert await counts(node, ANN, OTHER) == [0, 1]


async def test_standing_in_for_the_host_changes_nothing(node):
    _, ann, bo = await table_of_two(node)
    await start_clock(bo)
    bo.drop()
    await node.clock.run_for(5 * MINUTE)
    assert ann.view["host"] == ann.player
    while ann.view["phase"] != "over":
        await ann.do("ready")
    placed = [(await entries(node, device))[0]["placing"]["name"] for device in (ANN, BO)]
    assert placed == ["Ann", "Bo"]


async def test_one_who_leaves_has_the_match_as_given_up_and_no_later_one(any_node):
    node = any_node
    _, ann, bo = await table_of_two(node)
    await start_clock(bo)
    await ann.do("leave")
    await finish_round(bo)
    await win(node, bo, bo)
    (entry,) = await entries(node, ANN)
    assert entry["placing"] is None


async def test_one_who_leaves_and_comes_back_has_the_match_once(node):
    code, ann, bo = await table_of_two(node)
    await start_clock(bo)
    await ann.do("leave")
    await node.join(code, "Ann", device=ANN)
    while bo.view["phase"] != "over":
        await bo.do("ready")
    assert await counts(node, ANN) == [1]


async def test_a_match_that_was_sat_out_or_called_off_is_in_no_record(node):
    _, ann, bo = await table_of_two(node)
    await start_clock(bo)
    await bo.do("end")
    await ann.do("sit_out", out=True)
    await win(node, bo, bo)
    assert await counts(node, ANN, BO) == [0, 1]
