"""An open database. The other modules here are plain functions of a connection, which it runs."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection

from parlour.errors import ParlourError
from parlour.store.engines import connect
from parlour.store.errors import StoreUnavailableError, plain_failures
from parlour.store.migrations import migrate
from parlour.store.writer import Writer

T = TypeVar("T")

_PATIENCE_SECONDS = 8
_SCRUB_ATTEMPTS = 10
_SCRUB_WAIT_MS = 100
"""Every move waits behind a checkpoint, so a checkpoint waits little."""


class Database:
    """SQLite or PostgreSQL, migrated to the current format. Use it as a context manager.

    Every method raises `StoreUnavailableError` when the database cannot be used.
    """

    def __init__(self, url: str, *, serving: bool = False, must_exist: bool = False) -> None:
        """Open `url`, and set it up if it is new, unless it `must_exist`.

        Only one process at a time may be `serving` a SQLite file.
        """
        self.engine = connect(url, must_exist=must_exist)
        self.shared = self.engine.dialect.name == "postgresql"
        """Whether other servers may be writing to the same rooms."""
        with ExitStack() as stack:
            if serving and not self.shared:
                stack.callback(_claim(self.file).release)
            stack.callback(self.engine.dispose)
            with plain_failures(opening=True):
                self.run(partial(self._migrate, must_exist=must_exist))
            self._readers = ThreadPoolExecutor(4, "reader")
            stack.callback(self._readers.shutdown, wait=False, cancel_futures=True)
            self._writer = Writer(self.engine)
            stack.callback(self._writer.close)
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    @property
    def file(self) -> Path:
        """Where a SQLite database is."""
        return Path(self.engine.url.database or "")

    def run(self, work: Callable[[Connection], T]) -> T:
        """Do `work` in a transaction of its own, blocking. For callers with no event loop."""
        with plain_failures(), self.engine.begin() as connection:
            return work(connection)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Do `work`, which must change nothing, off the event loop."""
        loop = asyncio.get_running_loop()
        return await _patiently(loop.run_in_executor(self._readers, self._read, work))

    async def write(self, work: Callable[[Connection], T], *, order: str = "") -> T:
        """Do `work` and return once it is durable. If it raises, none of it is saved.

        `work` may run more than once, so it must do nothing but use the connection. `order` names
        the row that it contends for with other servers, such as a room's id.
        """
        return await _patiently(self._writer.submit(work, order))

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which still holds the pages of what has been deleted.

        It gives way to a long read, such as a backup. Later writes then cover those pages.
        """
        if not self.shared:
            for _ in range(_SCRUB_ATTEMPTS):
                if await self.read(_checkpoint):
                    return

    def _read(self, work: Callable[[Connection], T]) -> T:
        with plain_failures(), self.engine.connect() as connection:
            return work(connection.execution_options(isolation_level="AUTOCOMMIT"))

    def _migrate(self, connection: Connection, *, must_exist: bool) -> None:
        if not self.shared:  # SQLite's driver opens no transaction for a change of schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        migrate(connection, must_exist=must_exist)


async def _patiently(outcome: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await outcome
    except TimeoutError:
        raise StoreUnavailableError("The database is not answering.") from None


def _checkpoint(connection: Connection) -> bool:
    run = connection.exec_driver_sql
    usual = run("PRAGMA busy_timeout").scalar_one()
    run(f"PRAGMA busy_timeout={_SCRUB_WAIT_MS}").close()
    try:
        return not run("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    finally:
        run(f"PRAGMA busy_timeout={usual}").close()


def _claim(file: Path) -> FileLock:
    lock = FileLock(f"{file}.lock", thread_local=False)
    try:
        lock.acquire(timeout=1)  # A server that was killed a moment ago may still be going down.
    except Timeout:
        raise ParlourError(
            f"Another server is already using {file}. Stop it, choose another --data folder, "
            "or run several servers on PostgreSQL."
        ) from None
    return lock
