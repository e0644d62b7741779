from random import Random

import pytest

from parlour.millis import DAY, MINUTE, SECOND
from parlour.rooms.live.codes import draw_code
from parlour.words.lists import read_list
from tests.support.playing import ONE_ROUND, finish_round, start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


async def go_idle(node, span):
    await node.drop_everyone()
    node.clock.time += span
    await node.upkeep.tidy()


def test_codes_are_consonants_that_spell_nothing_rude():
    random = Random(1)
    codes = " ".join(draw_code(6, random) for _ in range(5000))
    assert set(codes) == set("BCDFGHJKLMNPQRSTVWXZ ")
    assert not [fragment for fragment in read_list("code-fragments") if fragment in codes]


async def test_each_game_has_its_own_length_of_code(node):
    assert len(await node.create("wobble")) == 4
    assert len(await node.create("letters-numbers")) == 6


async def test_a_code_is_read_whatever_its_case_spaces_and_dashes(node):
    code = await node.create("letters-numbers")
    assert (await node.watch(f" {code[:3].lower()} –-{code[3:]}")).view["code"] == code


async def test_a_code_in_use_is_not_given_again(node):
    first = await node.create("wobble")
    node.services.random.seed(0)
    assert await node.create("wobble") != first


async def test_a_room_that_nobody_joined_frees_its_code_in_half_an_hour(node):
    code = await node.create("wobble")
    await go_idle(node, 29 * MINUTE)
    await node.connect(code)
    await go_idle(node, MINUTE)
    with refused("unknown_room"):
        await node.connect(code)


async def test_a_code_on_a_screen_is_kept(node):
    code = await node.create("wobble")
    await node.watch(code)
    node.clock.time += 40 * MINUTE
    await node.upkeep.tidy()
    await go_idle(node, 5 * MINUTE)
    assert (await node.watch(code)).view["code"] == code


async def test_a_used_room_frees_its_code_after_a_day(node):
    code, ann = await node.table("letters-numbers", "Ann", **ONE_ROUND)
    await start_clock(ann)
    await finish_round(ann)
    await go_idle(node, DAY - MINUTE)
    await node.connect(code)
    await go_idle(node, MINUTE)
    with refused("unknown_room"):
        await node.connect(code)


async def test_a_code_that_has_just_been_looked_up_is_not_freed_under_its_players(node):
    code = await node.create("wobble")
    await go_idle(node, 30 * MINUTE - SECOND)
    await node.connect(code)
    await go_idle(node, SECOND)
    ann = await node.join(code, "Ann")
    await node.restart()
    assert (await node.join(code, token=ann.token)).player == ann.player
