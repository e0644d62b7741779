import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from parlour.errors import ParlourError
from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from parlour.store.rooms import log
from parlour.store.tables import metadata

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


def test_a_newer_format_is_refused_and_left_alone(database, database_url):
    database.run(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '99'")))
    with pytest.raises(ParlourError, match="newer Word Parlour"):
        Database(database_url)


def test_sqlite_waits_for_the_disk(tmp_path):
    with Database(sqlite_url(tmp_path / "odd ?%20# name" / "parlour.db")) as database:
        assert database.run(lambda db: db.scalar(text("PRAGMA synchronous"))) == 2
    with closing(sqlite3.connect(tmp_path / "odd ?%20# name" / "parlour.db")) as file:
        assert file.execute("PRAGMA journal_mode").fetchone() == ("wal",)
