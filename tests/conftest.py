import pytest
from hypothesis import HealthCheck, settings

from parlour.store.engines import sqlite_url
from tests.support.clock import FakeClock
from tests.support.node import Node
from tests.support.programs.services import Postgres
from tests.support.proxy import Proxy
from tests.support.server import Server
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


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One real server for a module's tests. Any traceback in its log fails the module."""
    with Server(tmp_path_factory.mktemp("server"), "--max-rooms-per-minute", 1000) as running:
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
