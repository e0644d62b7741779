import gc
import threading
import weakref
from functools import partial

import pytest

from parlour.games.crossword.search.candidates import hint_giver
from parlour.store import dictionaries
from parlour.words.lexicon import COMMON, standard_lexicon

pytestmark = pytest.mark.anyio


async def test_the_list_that_was_used_longest_ago_makes_way(node):
    lists = []
    for name in "ABCD":
        node.database.run(partial(dictionaries.use_imported, name=name, imported=[name * 3]))
        lists.append(node.database.run(dictionaries.current))
    a, b, c, d = lists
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
