"""Two nodes on one PostgreSQL database, with hints switched on and off."""

import asyncio

import pytest

from parlour import RuleError
from parlour.millis import SECOND
from parlour.node.bus import Typed
from tests.support.node import Node
from tests.support.playing import (
    ONE_ROUND,
    connected,
    guesses,
    some_guess,
    start_clock,
    wait_for_house,
    win_a_round,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def nodes(postgres, clock):
    url = postgres.new_database()
    async with Node(url, clock) as one, Node(url, clock, seed=1) as two:
        await one.upkeep.beat()
        yield one, two


async def split_table(nodes, game):
    code, ann = await nodes[0].table(game, "Ann")
    return ann, await nodes[1].join(code, "Bo")


def lose_hints(nodes):
    for node in nodes:
        node.services.bus.connected = False


async def test_moves_and_typing_cross_between_nodes_and_the_house_moves_once(nodes, clock):
    ann, bo = await split_table(nodes, "wobble")
    await ann.do("start")
    await wait_for_house(clock, ann)
    await bo.draft(type="guess", sheet=1, text="A")
    await clock.settle()
    assert ann.view == bo.view
    assert [happening["kind"] for happening in bo.view["happenings"]].count("laid") == 2
    assert ann.drafts == [(bo.player, {"type": "guess", "sheet": 1, "text": "A"})]


async def test_a_node_that_is_behind_catches_up_before_it_refuses(nodes):
    ann, bo = await split_table(nodes, "letters-numbers")
    lose_hints(nodes)
    await start_clock(ann)
    assert bo.view["phase"] == "lobby"
    assert (await bo.do("answer", text="AT"))["answer"] == "AT"


async def test_a_command_resent_to_another_node_counts_once(nodes, clock):
    ann, _ = await split_table(nodes, "wobble")
    await ann.do("start")
    guess = some_guess(await wait_for_house(clock, ann))
    elsewhere = await nodes[1].join(ann.view["code"], token=ann.token)
    lose_hints(nodes)
    await asyncio.gather(ann.do("guess", "one", **guess), elsewhere.do("guess", "one", **guess))
    assert guesses(ann.view) == guesses(elsewhere.view) == [guess["word"]]


async def test_polling_stands_in_for_hints(nodes, clock):
    ann, bo = await split_table(nodes, "wobble")
    lose_hints(nodes)
    await ann.do("lock")
    await nodes[1].upkeep.poll()
    await clock.settle()
    assert bo.view["locked"]


@pytest.mark.parametrize("hints", [True, False])
async def test_a_name_in_use_on_another_node_is_taken(nodes, hints):
    ann, _ = await split_table(nodes, "wobble")
    if not hints:
        lose_hints(nodes)
    with refused("name_taken"):
        await nodes[1].join(ann.view["code"], "ann")


async def test_one_name_joining_on_both_nodes_at_once_gets_one_seat(nodes):
    code = await nodes[0].create("wobble")
    joins = await asyncio.gather(*(n.join(code, "Sam") for n in nodes), return_exceptions=True)
    assert sum(isinstance(outcome, RuleError) for outcome in joins) == 1
    assert connected((await nodes[0].watch(code)).view) == ["Sam"]


async def test_the_survivor_notices_a_dead_nodes_players_and_keeps_the_clock(nodes, clock):
    ann, bo = await split_table(nodes, "letters-numbers")
    deadline = (await start_clock(ann))["round"]["deadline"]
    await clock.settle()
    await nodes[0].crash()
    await clock.run_for(16 * SECOND)
    assert (connected(bo.view), bo.view["host"]) == (["Bo"], bo.player)
    assert bo.view["round"]["deadline"] == deadline
    await clock.run_for(15 * SECOND)
    assert bo.view["round"]["stage"] == "reveal"


async def test_a_node_that_is_behind_reads_a_command_as_the_new_games(nodes):
    ann, bo = await split_table(nodes, "wobble")
    lose_hints(nodes)
    await ann.do("switch", game="letters-numbers")
    await start_clock(ann)
    assert (await bo.do("answer", text="AT", match=2))["answer"] == "AT"


async def test_both_nodes_show_the_same_night(nodes, clock):
    ann, bo = await split_table(nodes, "letters-numbers")
    await ann.do("options", options=ONE_ROUND)
    await win_a_round(ann, bo)
    await ann.do("ready")
    await ann.do("switch", game="wobble")
    await nodes[1].restart()
    reloaded = await nodes[1].watch(ann.view["code"])
    assert len(ann.view["night"]["matches"]) == 1
    assert ann.view["night"] == bo.view["night"] == reloaded.view["night"]


async def test_a_draft_from_another_node_is_shown_only_in_its_own_moment(nodes, clock):
    ann, bo = await split_table(nodes, "wobble")
    await ann.do("start")
    await wait_for_house(clock, ann)
    for round_ in 0, 2:
        hint = Typed(ann.view["code"], ann.player, f"{round_}", (1, round_, "mastermind"))
        nodes[1].directory.receive(hint)
    await clock.settle()
    assert bo.drafts == []
    await ann.do("pass")
    assert bo.drafts == [(ann.player, 2)]
