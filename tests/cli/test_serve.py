import socket
from functools import partial

import pytest

from parlour.games.registry import GAMES
from parlour.rooms.model.codec import known_event_types
from parlour.store import event_types
from parlour.store.database import Database
from parlour.store.engines import connect
from tests.support.command_line import mistake, parlour
from tests.support.server import Server, free_port


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """The arguments of a run that must be refused. One that began to serve would never return."""
    monkeypatch.setattr("uvicorn.Server.run", lambda *_, **__: pytest.fail("It began to serve."))
    return ("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path)


def test_with_no_command_the_commands_are_listed():
    result = parlour()
    assert (result.status, "serve" in result.out) == (0, True)


def test_the_address_and_its_qr_code_are_printed(tmp_path):
    with Server(tmp_path, env={"PARLOUR_PUBLIC_URL": "http://party.example:8000"}) as server:
        assert "go to http://party.example:8000/" in server.log
        assert len([line for line in server.log.splitlines() if "█" in line]) > 12


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "eighty"], "--port"),
        (["--port", "70000"], "65535"),
        (["--colour"], "--colour"),
        (["--data", "~no-such-user/games"], "home directory"),
        (["--public-url", "example.org"], "https://"),
        (["--database", "nonsense"], "not a URL"),
        (["--database", "mysql://me:hunter2@127.0.0.1/db"], "me:***@"),
        (["--database", "sqlite://"], "sqlite:///FILE"),
        (["--database", "postgresql://127.0.0.1:1/db?ssl=on"], "ssl"),
        (["--database", "postgresql://127.0.0.1/db?port=one"], "port"),
        (["--redis", "redis://127.0.0.1:1"], "postgresql"),
    ],
)
def test_a_bad_flag_gets_one_line(serve, flags, cause):
    assert cause in mistake(*serve, *flags)


def test_a_database_that_is_not_running_gets_one_line(serve):
    line = mistake(*serve, "--database", f"postgresql://me:hunter2@127.0.0.1:{free_port()}/db")
    assert ("refused" in line, "hunter2" in line) == (True, False)


def test_a_database_that_another_program_uses_gets_one_line(serve, database_url):
    engine = connect(database_url)
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE rooms (beds INTEGER)")
    engine.dispose()
    assert "already exists" in mistake(*serve, "--database", database_url)


def test_a_port_in_use_gets_one_line(serve):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "is in use" in mistake(*serve, "--port", other.getsockname()[1])


def test_a_damaged_database_gets_one_line_and_is_left_alone(serve, tmp_path):
    file = tmp_path / "parlour.db"
    file.write_text("This is a shopping list. " * 100)
    assert "not a database" in mistake(*serve)
    assert file.read_text() == "This is a shopping list. " * 100
    assert "Cannot keep data" in mistake(*serve, "--data", file)


def test_a_second_server_on_the_same_file_is_refused(serve, server):
    assert "Another server is already using" in mistake(*serve, "--data", server.data)
    assert server.http.get("healthz").is_success


def test_a_database_with_a_newer_type_of_event_gets_one_line(serve, database_url):
    newer = known_event_types(GAMES) | {("wobble", "not_yet_invented")}
    with Database(database_url) as database:
        database.run(partial(event_types.declare, known=newer))
    assert "newer Word Parlour, such as 'not_yet_invented'" in mistake(
        *serve, "--database", database_url
    )
