import asyncio
import gc
import sys
import weakref
from types import SimpleNamespace

import pytest

from parlour.web import interpreter


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.anyio
async def test_cycles_are_collected_once_containers_have_piled_up_and_not_before(monkeypatch):
    async def a_moment(_seconds=0):
        await asyncio.sleep(0)

    monkeypatch.setattr(interpreter, "asyncio", SimpleNamespace(sleep=a_moment))
    collector = asyncio.create_task(interpreter.collect_only_on_growth())
    await a_moment()
    first = weakref.ref(Cycle())
    blocks = sys.getallocatedblocks()
    words = list(map(str, range(blocks)))
    await a_moment()
    assert first() is not None
    del words
    for _ in range(blocks // 3):
        Cycle()
    assert first() is not None
    await a_moment()
    assert first() is None
    collector.cancel()
    await asyncio.wait([collector])
    assert gc.isenabled()
