"""An owner for background tasks."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from typing import Any

from parlour.store.errors import StoreUnavailableError

logger = logging.getLogger(__name__)


class Tasks:
    """Keeps tasks alive, logs their failures without spreading them, and ends them on close."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._closed = False

    def __iter__(self) -> Iterator[asyncio.Task[object]]:
        return iter(self._running)

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # The heartbeat reports a database that is down, once; every task need not repeat it.
        if error and not isinstance(error, StoreUnavailableError):
            logger.error("A background task failed", exc_info=error)
