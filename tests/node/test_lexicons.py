from functools import partial

import pytest

from parlour.store import dictionaries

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
