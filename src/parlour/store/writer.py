"""Group commit: one thread saves whatever is waiting, with one flush to disk for all of it."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from parlour.store.engines import limit_locks
from parlour.store.errors import StoreUnavailableError, plain_failures
from parlour.store.rooms.appends import Append, save_all

T = TypeVar("T")

LAST = "~"
"""The `order` of a write to many rooms, so that no room's entry waits behind its locks."""

_LARGEST_BATCH = 128
"""An old SQLite takes at most 999 values in a statement."""
_LONGEST_QUEUE = 10_000
_LOCKS_HELD_SECONDS = 2


@dataclass(slots=True, eq=False)
class _Job:
    work: Callable[[Connection], Any]
    order: str
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    """Runs writes for one event loop. A write's future is resolved only after its commit."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], T], order: str) -> asyncio.Future[T]:
        if self._queue.qsize() >= _LONGEST_QUEUE:
            raise StoreUnavailableError("The database is not keeping up.")
        job = _Job(work, order, asyncio.get_running_loop().create_future())
        self._queue.put(job)
        return job.future

    def close(self) -> None:
        """Finish what is waiting, unless the database has stopped answering."""
        self._queue.put(None)
        self._thread.join(timeout=5)

    def _run(self) -> None:
        running = True
        while running:
            taken = [self._queue.get()]
            while len(taken) < _LARGEST_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            running = None not in taken
            batch = [job for job in taken if job and not job.future.cancelled()]
            if self._engine.dialect.name == "sqlite":
                batch = self._commit_appends(batch)
            if batch:
                # Every node takes its row locks in the same order, so none can deadlock.
                self._commit(sorted(batch, key=lambda job: job.order))
                _answer(batch)
        self._disconnect()

    def _commit_appends(self, batch: list[_Job]) -> list[_Job]:
        """Save the plain entries at one go, if none is turned down. Returns the jobs left."""
        appends = {job: job.work for job in batch if isinstance(job.work, Append)}
        if not appends:
            return batch
        try:
            with plain_failures():
                save_all(self._connect(), list(appends.values()))
            for job in appends:
                job.result = True
        except StoreUnavailableError as error:
            self._give_up(appends, error)
        except Exception:
            return batch  # One by one, each gets its own answer.
        _answer(list(appends))
        return [job for job in batch if job not in appends]

    def _commit(self, batch: list[_Job]) -> None:
        try:
            with plain_failures():
                connection = self._connect()
                with connection.begin():
                    limit_locks(connection, _LOCKS_HELD_SECONDS)
                    for job in batch:
                        job.result = job.work(connection)
        except StoreUnavailableError as error:
            self._give_up(batch, error)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = error
            else:  # One job's fault must not fail its neighbours.
                for job in batch:
                    self._commit([job])

    def _connect(self) -> Connection:
        self._connection = self._connection or self._engine.connect()
        return self._connection

    def _give_up(self, batch: Iterable[_Job], error: StoreUnavailableError) -> None:
        self._disconnect()
        for job in batch:
            job.error = error

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def _answer(batch: list[_Job]) -> None:
    with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
        batch[0].future.get_loop().call_soon_threadsafe(_resolve, batch)


def _resolve(batch: list[_Job]) -> None:
    for job in batch:
        if job.future.cancelled():
            continue
        if job.error is None:
            job.future.set_result(job.result)
        else:
            job.future.set_exception(job.error)
