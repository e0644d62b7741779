"""An open database. The other modules here are plain functions of a connection, which it runs."""

import asyncio
import logging
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection

from parlour.errors import ParlourError
from parlour.store.engines import connect, limit_locks
from parlour.store.errors import StoreDamagedError, StoreUnavailableError, plain_failures
from parlour.store.migrations import migrate
from parlour.store.writer import Writer

T = TypeVar("T")

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 8
_LONG_JOB_SECONDS = 600
"""For which a backup, a restore, a migration or an import may pause between its statements."""
_SCRUB_ATTEMPTS = 10
_SCRUB_WAIT_MS = 100
"""Every move waits behind a checkpoint, so a checkpoint waits little."""


class AlreadyServedError(ParlourError):
    """Another process is serving this SQLite file."""

    def __init__(self, file: Path) -> None:
        super().__init__(
            f"Another server is already using {file}. After a sleep it carries on by itself, and "
            "--open shows it. To run a second, choose another --data folder."
        )
        self.file = file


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
        self.damage: StoreDamagedError | None = None
        """The first that has been found. What is undamaged can still be used."""
        with ExitStack() as stack:
            if serving and not self.shared:
                stack.callback(_claim(self.file).release)
            stack.callback(self.engine.dispose)
            with plain_failures(opening=True):
                if serving and self.shared:
                    self.run(_require_unicode)
                self.run(partial(self._migrate, must_exist=must_exist))
            self._readers = ThreadPoolExecutor(4, "reader")
            stack.callback(self._readers.shutdown, wait=False, cancel_futures=True)
            self._writer = Writer(self.engine)
            stack.callback(self._writer.close)
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Finish what is waiting. Closing again does nothing."""
        self._resources.close()

    @property
    def file(self) -> Path:
        """Where a SQLite database is."""
        return Path(self.engine.url.database or "")

    def run(self, work: Callable[[Connection], T]) -> T:
        """Do `work` in a transaction of its own, blocking. For callers with no event loop."""
        with plain_failures(), self.engine.begin() as connection:
            limit_locks(connection, _LONG_JOB_SECONDS)
            return work(connection)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Do `work`, which must change nothing, off the event loop."""
        loop = asyncio.get_running_loop()
        return await self._patiently(loop.run_in_executor(self._readers, self._read, work))

    async def write(self, work: Callable[[Connection], T], *, order: str = "") -> T:
        """Do `work` and return once it is durable. If it raises, none of it is saved.

        `work` may run more than once, so it must do nothing but use the connection. `order` names
        the row that it contends for with other servers, such as a room's id.
        """
        return await self._patiently(self._writer.submit(work, order))

    async def look_for_damage(self) -> None:
        """Read the whole of a SQLite file, so that damage is found before a player finds it."""
        if not self.shared:
            check = asyncio.create_task(asyncio.to_thread(self._read, _check_pages))
            await self._patiently(check, seconds=math.inf)

    async def _patiently(self, outcome: asyncio.Future[T], seconds: float = _PATIENCE_SECONDS) -> T:
        timer = outcome.get_loop().call_later(seconds, outcome.cancel)
        try:
            return await outcome
        except asyncio.CancelledError:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            raise StoreUnavailableError("The database is not answering.") from None
        except StoreDamagedError as damage:
            if self.damage is None:
                self.damage = damage
                logger.error("%s", damage)
            raise
        finally:
            timer.cancel()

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
            if self.shared:  # SQLite's driver opens no transaction for a read anyway.
                connection.execution_options(isolation_level="AUTOCOMMIT")
            return work(connection)

    def _migrate(self, connection: Connection, *, must_exist: bool) -> None:
        if not self.shared:  # SQLite's driver opens no transaction for a change of schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        migrate(connection, must_exist=must_exist)


def _check_pages(connection: Connection) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise StoreDamagedError("a part of its file has been overwritten")


def _require_unicode(connection: Connection) -> None:
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise ParlourError(
            f"The database is in {encoding}, which cannot hold every name. Make one with "
            "`createdb --encoding UTF8 --template template0`, and move any games to it with "
            "`parlour backup` and `parlour restore`."
        )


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
        raise AlreadyServedError(file) from None
    return lock
