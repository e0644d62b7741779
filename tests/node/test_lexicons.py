import asyncio
import gc
import threading
import weakref
from dataclasses import replace
from functools import partial

import pytest

from parlour.games.crossword.search.candidates import hint_giver
from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.registry import GAMES
from parlour.store import dictionaries
from parlour.store.engines import sqlite_url
from parlour.words.lexicon import COMMON, standard_lexicon
from tests.support.node import Node
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio


def import_list(node, name):
    node.database.run(partial(dictionaries.use_imported, name=name, imported=[name * 3]))
    return node.database.run(dictionaries.current)


async def test_the_list_that_was_used_longest_ago_makes_way(node):
    a, b, c, d = (import_list(node, name) for name in "ABCD")
    load = node.services.lexicons.load
    first = {each: await load(each) for each in (d, c, b, a)}
    for each in (b, a, b, a, c):
        assert await load(each) is first[each]
    assert await load(d) is not first[d]
    for each in (a, c):
        assert await load(each) is first[each]


async def test_one_that_makes_way_is_freed_off_the_event_loop_with_no_collection(node):
    lexicons, words = node.services.lexicons, standard_lexicon().vocabulary(COMMON)[:2000]

    async def use_new_list():
        node.database.run(partial(dictionaries.use_imported, name="Mine", imported=words))
        await node.upkeep.beat()
        await node.clock.settle()
        return await lexicons.load(lexicons.current)

    first, freed_on = await use_new_list(), []
    weakref.finalize(first, lambda: freed_on.append(threading.current_thread()))
    for game in "wobble", "letters-numbers", "manhunt":
        await node.table(game, "Ann")
    assert hint_giver(first.accepting({"ZZZ"}))("wiretap", "HOUSE")
    gc.disable()
    try:
        del first
        for _ in range(3):
            await use_new_list()
    finally:
        gc.enable()
    assert freed_on not in ([], [threading.current_thread()])


async def test_indexes_are_built_once_for_all_rooms_and_again_after_a_reload(tmp_path, clock):
    warmed = []
    game = replace(LETTERS_NUMBERS, warm=lambda lexicon: warmed.append(lexicon.name))
    games = GAMES | {game.kind: game}
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock, games=games) as node:
        *others, _ = (import_list(node, name) for name in "ABCD")
        code, _ = await node.table(game.kind, "Ann")
        await node.table(game.kind, "Ben")
        assert warmed == ["D"]

        for other in others:
            await node.services.lexicons.load(other)
        await node.join(code, "Cat")
        assert warmed == ["D", "D"]


async def test_a_list_is_loaded_while_a_daily_is_still_being_made(node):
    made = threading.Event()
    making = asyncio.create_task(node.services.workshop.do("puzzles", made.wait))
    try:
        async with asyncio.timeout(PATIENCE):
            assert "AAA" in await node.services.lexicons.load(import_list(node, "A"))
    finally:
        made.set()
        await making
