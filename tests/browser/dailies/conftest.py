import pytest

from tests.support.dailies import plant_on
from tests.support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The dailies' own, with fixed puzzles. Each test plays under a name of its own."""
    with Server(tmp_path_factory.mktemp("server"), "--max-rooms-per-minute", 1000) as running:
        plant_on(running)
        yield running
