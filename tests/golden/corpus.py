"""A format's corpus: a database that its release saved, and what that release showed of it."""

import json
import lzma
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from parlour.store.backup import restore_from
from parlour.store.database import Database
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
    """A node on a copy of a golden database, with the clock at the `time` when it was saved."""
    with Database(empty_url) as database:
        restore_from(file, database)
    async with Node(empty_url, FakeClock(time)) as node:
        yield node
