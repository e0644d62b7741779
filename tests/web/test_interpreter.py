import asyncio
import gc
import sys
import weakref

import pytest

from parlour.web.interpreter import collect_only_on_growth


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.anyio
async def test_cycles_are_collected_once_the_heap_has_grown_and_not_before():
    collector = asyncio.create_task(collect_only_on_growth())
    await asyncio.sleep(0)
    first = weakref.ref(Cycle())
    for _ in range(sys.getallocatedblocks() // 2):
        Cycle()
    assert first() is not None
    async with asyncio.timeout(60):
        while first():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    collector.cancel()
    await asyncio.wait([collector])
    assert gc.isenabled()
