"""A fault in one game's rules stays in its own room."""

from dataclasses import replace

import pytest

from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.letters_numbers.model.events import OptionsSet
from parlour.games.registry import GAMES
from parlour.millis import MINUTE
from parlour.store.engines import sqlite_url
from tests.support.node import Node
from tests.support.playing import start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


def advance_for_ever_at_a_reveal(state, context):
    if state.round and state.round.stage == "reveal":
        return [OptionsSet(state.options)]
    return LETTERS_NUMBERS.advance(state, context)


@pytest.fixture
async def node(tmp_path, clock):
    restless = replace(LETTERS_NUMBERS, advance=advance_for_ever_at_a_reveal)
    games = GAMES | {restless.kind: restless}
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock, games=games) as running:
        yield running


async def test_a_move_after_which_the_game_never_settles_is_refused(node, caplog):
    _, ann = await node.table("letters-numbers", "Ann")
    before = await start_clock(ann)
    with refused("fault"):
        await ann.do("ready")
    assert (ann.view, "does not settle" in caplog.text) == (before, True)
    assert (await ann.do("end"))["phase"] == "lobby"


async def test_a_deadline_that_never_settles_is_tried_less_and_less(node, clock, caplog):
    _, ann = await node.table("letters-numbers", "Ann")
    _, bo = await node.table("wobble", "Bo")
    await start_clock(ann)
    await bo.do("start")
    await clock.run_for(2 * MINUTE)
    assert 1 <= caplog.text.count("RuntimeError: A game of letters-numbers does not settle") <= 8
    assert (await bo.do("pass"))["round"] == 2
