import asyncio
import gc

import pytest

from benchmarks.support.ledger import Ledger, transaction
from parlour.errors import ParlourError
from parlour.games.commands import Start
from parlour.games.crossword.model.commands import Guess
from parlour.loadtest.crowd import gather
from parlour.loadtest.plan import Plan
from parlour.store.engines import sqlite_url
from tests.support.server import PATIENCE, Server

pytestmark = pytest.mark.anyio


async def play_until(plan, is_enough):
    """Play until the acknowledged commands are enough. Returns them, and the report."""
    acknowledged = []

    def witness(code, player, command):
        acknowledged.append((code, player, command))
        if is_enough([command for _, _, command in acknowledged]):
            crowd.finish()

    async with gather(plan, witness) as crowd:
        return acknowledged, await crowd.play(PATIENCE, grace=PATIENCE)


def count(commands, kind):
    return sum(isinstance(command, kind) for command in commands)


async def test_its_own_collector_is_kept_out_of_the_times(server):
    async with gather(Plan(urls=(server.url,), tables=1, players=1, rate=50)):
        assert not gc.isenabled()
    assert gc.isenabled()


async def test_the_guesses_that_it_reports_are_saved_and_on_the_tables(server, clients):
    """A lucky guess may lead to a new deal, and then only the log has the earlier ones."""
    plan = Plan(urls=(server.url,), tables=3, players=2, rate=50)
    acknowledged, report = await play_until(plan, lambda sent: count(sent, Guess) >= 3)

    ledger = Ledger()
    for each in acknowledged:
        ledger.record(*each)
    with transaction(sqlite_url(server.data / "parlour.db")) as connection:
        assert ledger.check_log(connection) == []
    for code in {code for code, _, _ in acknowledged}:
        assert ledger.check_view(clients.watch(server, code).view) == []
    words = [sent.word for _, _, sent in acknowledged if isinstance(sent, Guess)]
    assert len(words) >= 3
    assert (report.sockets, report.moves, report.refusals) == (9, len(words), {})
    assert report.keystrokes >= sum(map(len, words))
    assert report.to_ack.p50 <= report.to_every_screen.p50


async def test_a_finished_game_is_dealt_again(server):
    plan = Plan(urls=(server.url,), games=("letters-numbers",), tables=1, rate=1000)
    _, report = await play_until(plan, lambda sent: count(sent, Start) == 2)
    assert (report.games, report.unfinished) == (1, 0)


async def test_it_waits_out_the_limit_on_new_rooms(tmp_path, caplog):
    with Server(tmp_path) as server:
        while server.http.post("api/rooms", json={"game": "wobble"}).status_code == 200:
            pass
        plan = Plan(urls=(server.url,), games=("letters-numbers",), tables=2, players=1)
        async with gather(plan) as crowd:
            assert len(crowd.tables) == 2
    assert caplog.text.count("--max-rooms-per-minute") == 1


async def test_a_move_that_a_dead_server_never_answers_is_unfinished(tmp_path):
    with Server(tmp_path) as server:
        plan = Plan(urls=(server.url,), games=("letters-numbers",), tables=2)
        async with gather(plan) as crowd:
            server.kill()
            playing = asyncio.create_task(crowd.play(PATIENCE, grace=0))
            while not all(table.sending for table in crowd.tables):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            crowd.finish()
            report = await playing
    assert (report.moves, report.unfinished, report.to_ack) == (0, 2, None)


async def test_a_server_that_does_not_share_the_rooms_is_named_as_the_cause(server, tmp_path):
    with Server(tmp_path) as stranger, pytest.raises(ParlourError, match="No table has that code"):
        async with gather(Plan(urls=(server.url, stranger.url), tables=1)):
            pass
