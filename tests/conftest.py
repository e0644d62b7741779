import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from parlour.store.engines import sqlite_url
from parlour.words.lexicon import standard_lexicon
from tests.support.clock import FakeClock
from tests.support.node import Node
from tests.support.programs.services import Postgres
from tests.support.proxy import Proxy
from tests.support.server import SEED_SETTING, Server
from tests.support.sockets import Clients

pytest_plugins = ["tests.support.programs.left_out"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ.setdefault(SEED_SETTING, "1")

# Begun first, so that no worker is left with a long module when the others have finished.
_LONGEST = (
    "test_package.py",
    "faults",
    "browser",
    "engines",
    "test_hints.py",
    "golden",
    "loadtest",
    "cli",
)
_MOST_WORKERS = 8
_MANY_ROOMS = ("--max-rooms-per-minute", 1000, "--max-leavers-per-minute", 1000)


def pytest_collection_modifyitems(items):
    def place(item):
        parts = item.nodeid.partition("::")[0].split("/")
        return next((n for n, name in enumerate(_LONGEST) if name in parts), len(_LONGEST))

    items.sort(key=place)


def pytest_collection_finish():
    """The modules and the standard words are here to stay, so no collection need walk them."""
    standard_lexicon()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because a test of real servers often waits on their clocks."""
    return min((yield) + 1, _MOST_WORKERS)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *_MANY_ROOMS) as running:
        yield running


@pytest.fixture(scope="module")
def server(shared_server):
    """A real server that other modules use too. A traceback that it logs fails the module."""
    yield shared_server
    shared_server.check_log()


@pytest.fixture(scope="module")
def fresh_server(tmp_path_factory):
    """A module's own, for tests that touch what all rooms share: words, dailies, records."""
    with Server(tmp_path_factory.mktemp("server"), *_MANY_ROOMS) as running:
        yield running


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def clients():
    with Clients() as opened:
        yield opened


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def node(tmp_path, clock):
    """A node in this process, on SQLite and the fake clock."""
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """One PostgreSQL server for the tests that leave it running."""
    with Postgres(fsync="off") as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database, of each kind in turn."""
    if request.param == "sqlite":
        return sqlite_url(tmp_path / "parlour.db")
    return request.getfixturevalue("postgres").new_database()
