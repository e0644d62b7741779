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
async def test_new_cycles_go_at_once_and_old_ones_only_when_the_heap_has_grown(monkeypatch):
    async def a_moment(_seconds=0):
        await asyncio.sleep(0)

    monkeypatch.setattr(interpreter, "asyncio", SimpleNamespace(sleep=a_moment))
    collector = asyncio.create_task(interpreter.collect_sparingly())
    await a_moment()
    kept = Cycle()
    old, new = weakref.ref(kept), weakref.ref(Cycle())
    await a_moment()
    assert new() is None
    del kept
    await a_moment()
    assert old() is not None
    for _ in range(sys.getallocatedblocks() // 2):
        Cycle()
    await a_moment()
    assert old() is None
    collector.cancel()
    await asyncio.wait([collector])
    assert gc.isenabled()
