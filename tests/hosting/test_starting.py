"""The browser, the port, and keeping the machine awake."""

import asyncio
import socket

import pytest

from parlour.errors import ParlourError
from parlour.hosting import awake
from parlour.hosting.loop import next_caller
from parlour.hosting.ports import listen
from tests.support.command_line import mistake, parlour
from tests.support.server import Server, wait_until
from tests.support.stand_ins import StandIn


def test_the_browser_is_opened_and_a_second_start_opens_the_first(tmp_path, monkeypatch):
    browser, opened = StandIn(tmp_path / "browser"), []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with Server(tmp_path, "--open", env={"BROWSER": str(browser.path)}) as server:
        link = f"{server.url}host?then=home#{server.secret}"
        assert browser.call(1)[1] == [link]
        again = "serve", "--host", "127.0.0.1", "--data", server.data
        second = parlour(*again, "--open")
        assert (second.status, server.url in second.out, opened) == (0, True, [link])
        assert "After a sleep it carries on" in mistake(*again)


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_a_busy_port_gives_way_only_if_it_may(busy_port):
    with listen("127.0.0.1", busy_port, spares=20) as listener:
        assert busy_port < listener.getsockname()[1] <= busy_port + 20
    with pytest.raises(ParlourError, match="is in use"):
        listen("127.0.0.1", busy_port)


@pytest.mark.parametrize(
    ("flags", "gives_way"),
    [((), True), (("--port", 8000), False), (("--public-url", "https://party.example"), False)],
)
def test_only_the_default_port_may_give_way(tmp_path, monkeypatch, flags, gives_way):
    def refuse(_host, port, spares):
        raise ParlourError(f"{port} {spares > 0}")

    monkeypatch.setattr("parlour.hosting.ports.listen", refuse)
    assert mistake("serve", "--data", tmp_path, *flags) == f"parlour: 8000 {gives_way}"


@pytest.mark.anyio
async def test_the_machine_stays_awake_while_somebody_is_at_a_match(node, monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(awake, "_LOOK_EVERY_SECONDS", 0.01)
    caplog.set_level("INFO", awake.__name__)

    def heard():
        return [text for name, _, text in caplog.record_tuples if name == awake.__name__]

    async def until(*said):
        await asyncio.to_thread(wait_until, lambda: heard() == list(said), said)

    _, ann = await node.table("letters-numbers", "Ann")
    assert not node.directory.is_match_running
    keeper = asyncio.create_task(awake.stay_awake(lambda: node.directory.is_match_running))
    await ann.do("start")
    await until("Keeping this computer awake.")
    await node.drop_everyone()
    await until("Keeping this computer awake.", "This computer may sleep again.")
    keeper.cancel()


@pytest.mark.anyio
async def test_a_caller_who_hangs_up_on_windows_does_not_stop_the_listening():
    def failure(code):
        error = OSError()
        error.winerror = code
        return error

    outcomes = [failure(64), failure(10054), "a phone", failure(10038)]

    async def accept():
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    assert await next_caller(accept) == "a phone"
    with pytest.raises(OSError, check=lambda error: error.winerror == 10038):
        await next_caller(accept)
