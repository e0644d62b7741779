import pytest

from parlour.games.calendar import day_at
from tests.support.dailies import plant
from tests.support.node import Node


@pytest.fixture
def node(node):
    """On SQLite, with today's puzzles the fixed ones."""
    plant(node.database, day_at(node.clock.time))
    return node


@pytest.fixture
async def any_node(database_url, clock):
    """The same, on each kind of database in turn."""
    async with Node(database_url, clock) as node:
        plant(node.database, day_at(clock.time))
        yield node
