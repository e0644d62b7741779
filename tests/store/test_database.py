import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text
from sqlalchemy.exc import IntegrityError

from parlour.errors import ParlourError
from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from parlour.store.errors import StoreUnavailableError
from parlour.store.rooms import log
from parlour.store.rooms.appends import Append
from parlour.store.tables import metadata, rooms
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio

NEVER = log.Schedule(None, None)


def entry(seq, command=None):
    return log.Entry(seq, 0, command, "[]")


def create(connection, room="room", code="BCDF"):
    return log.create(connection, log.RoomRecord(room, code, "wobble"), entry(1), NEVER)


def test_the_migrations_make_the_schema(database):
    assert database.run(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


def test_a_place_in_the_log_a_command_and_a_code_are_each_taken_once(database):
    assert database.run(create)
    assert not database.run(partial(create, room="other"))
    tries = [entry(2, "a"), entry(2, "b"), entry(3, "a"), entry(3), entry(4)]
    saved = [database.run(partial(log.append, room="room", entry=e, schedule=NEVER)) for e in tries]
    assert saved == [True, False, False, True, True]
    assert database.run(partial(log.heads, ids=["room", "other"])) == {"room": 4}


async def test_a_write_that_raises_saves_nothing_and_spares_its_neighbours(database):
    def write(number, connection):
        create(connection, f"room {number}", f"code {number}")
        return 1 / number

    writes = [database.write(partial(write, number)) for number in range(-20, 20)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [n for n, o in enumerate(outcomes, -20) if isinstance(o, Exception)] == [0]
    saved = await database.read(partial(log.heads, ids=[f"room {n}" for n in range(-20, 20)]))
    assert (len(saved), "room 0" in saved) == (39, False)


async def behind_a_slow_write(database, works):
    """The outcomes of writes that are all waiting when the writer next looks."""
    begun, release = threading.Event(), threading.Event()
    slow = asyncio.create_task(database.write(lambda _: begun.set() or release.wait(PATIENCE)))
    await asyncio.to_thread(begun.wait, PATIENCE)
    outcomes = asyncio.gather(*map(database.write, works), return_exceptions=True)
    await asyncio.sleep(0)
    release.set()
    await slow
    return await outcomes


async def test_entries_that_wait_together_are_saved_as_each_would_be(database):
    names = [f"room {number}" for number in range(150)]
    database.run(lambda db: [create(db, name, name) for name in names])
    appends = [
        Append(name, log.Entry(2, n, name if n % 2 else None, f'["\'é?{n}"]'), log.Schedule(n, 9))
        for n, name in enumerate(names)
    ]
    assert await behind_a_slow_write(database, [*appends, create]) == [True] * 151
    for each in appends:
        assert database.run(partial(log.read, room=each.room, after=1)) == [each.entry]
    stored = select(rooms.c.id, rooms.c.seq, rooms.c.wake_at, rooms.c.expires_at)
    assert set(map(tuple, database.run(lambda db: db.execute(stored).all()))) == {
        ("room", 1, None, None),
        *((each.room, 2, *each.schedule) for each in appends),
    }


async def test_an_entry_that_is_turned_down_spares_those_that_wait_with_it(database):
    database.run(lambda db: [create(db, name, name) for name in "abcd"])
    assert await database.write(Append("c", entry(2, "sent"), NEVER))
    tries = ("a", entry(2)), ("b", entry(1)), ("c", entry(3, "sent")), ("d", entry(2))
    appends = [Append(*each, NEVER) for each in (*tries, ("erased", entry(2)))]
    *saved, fault = await behind_a_slow_write(database, appends)
    assert (saved, type(fault)) == ([True, False, False, True], IntegrityError)
    assert database.run(partial(log.heads, ids=list("abcd"))) == {"a": 2, "b": 1, "c": 2, "d": 2}


async def test_entries_are_refused_while_sqlite_is_full_and_saved_afterwards(tmp_path):
    with Database(sqlite_url(tmp_path / "parlour.db")) as database:
        database.run(create)
        await database.write(lambda db: db.scalar(text("PRAGMA max_page_count = 1")))
        long = Append("room", log.Entry(2, 0, None, "x" * 100_000), NEVER)
        with pytest.raises(StoreUnavailableError, match="full"):
            await database.write(long)
        assert await database.write(long)  # The limit went with the connection.


def test_a_newer_format_is_refused_and_left_alone(database, database_url):
    database.run(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '99'")))
    with pytest.raises(ParlourError, match="newer Word Parlour"):
        Database(database_url)


def test_sqlite_waits_for_the_disk(tmp_path):
    with Database(sqlite_url(tmp_path / "odd ?%20# name" / "parlour.db")) as database:
        assert database.run(lambda db: db.scalar(text("PRAGMA synchronous"))) == 2
    with closing(sqlite3.connect(tmp_path / "odd ?%20# name" / "parlour.db")) as file:
        assert file.execute("PRAGMA journal_mode").fetchone() == ("wal",)
