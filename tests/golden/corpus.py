"""A format's corpus: a database that its release saved, and what that release showed of it."""

import json
import lzma
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from alembic import command
from sqlalchemy import MetaData, create_engine, text

from parlour.store.engines import connect
from parlour.store.migrations import alembic_config
from tests.support.clock import FakeClock
from tests.support.node import Node

FOLDER = Path(__file__).parent
FIRST_DATABASE = FOLDER / "format-1.db"
"""A small database of format 1, with a record of its own. Every corpus is played on top of it."""


@dataclass(frozen=True)
class Corpus:
    format: int

    @classmethod
    def every(cls):
        """The oldest first."""
        numbers = (int(file.stem.removeprefix("corpus-")) for file in FOLDER.glob("corpus-*.db"))
        return [cls(number) for number in sorted(numbers)]

    @property
    def database(self):
        return FOLDER / f"corpus-{self.format}.db"

    @cached_property
    def record(self):
        """To read one: `xz -dc corpus-1.json.xz | less`."""
        return json.loads(lzma.decompress(self.database.with_suffix(".json.xz").read_bytes()))

    def write_record(self, record):
        text = json.dumps(record, indent=1, ensure_ascii=False) + "\n"
        self.database.with_suffix(".json.xz").write_bytes(lzma.compress(text.encode()))


@asynccontextmanager
async def opened(file, time, empty_url):
    """A node that has migrated a copy of a golden database, at the `time` when it was saved."""
    copy_unmigrated(file, empty_url)
    async with Node(empty_url, FakeClock(time)) as node:
        yield node


def copy_unmigrated(file, empty_url):
    """Make a database of either kind into what the file's release would have left there."""
    source = create_engine(f"sqlite:///{file.as_uri()}?immutable=1&uri=true")
    target = connect(empty_url)
    with source.connect() as reading, target.begin() as writing:
        command.upgrade(
            alembic_config(writing), reading.scalar(text("SELECT * FROM alembic_version"))
        )
        stored = MetaData()
        stored.reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in stored.sorted_tables:
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), [dict(row) for row in rows])
    source.dispose()
    target.dispose()
