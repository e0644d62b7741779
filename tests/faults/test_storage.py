"""A real server whose database is moved, damaged, full, pooled or in the wrong encoding."""

import re
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from tests.support.command_line import mistake, parlour
from tests.support.manual import ROOT
from tests.support.playing import guesses, lone_detective, some_guess
from tests.support.programs.services import PgBouncer
from tests.support.server import PATIENCE, Server, wait_until


def codes_in(data):
    with closing(sqlite3.connect(data / "parlour.db")) as db:
        return {code for (code,) in db.execute("SELECT code FROM rooms")}


def open_rooms(server):
    return {server.create_room("wobble") for _ in range(8)}


def test_a_database_moved_after_a_crash_keeps_its_newest_games(tmp_path):
    with Server(tmp_path) as server:
        assert parlour("backup", tmp_path / "backup.db", "--data", server.data).status == 0
        codes = open_rooms(server)
    moved = (server.data / "parlour.db").rename(tmp_path / "old.db")
    log = server.data / "parlour.db-wal"
    newest = log.read_bytes()

    for command in ("restore", tmp_path / "backup.db"), ("words", "reset"):
        assert "has been moved" in mistake(*command, "--data", server.data)
    assert log.read_bytes() == newest

    log.rename(tmp_path / "old.db-wal")
    assert "not a backup" not in parlour("restore", moved, "--data", server.data).err
    assert codes_in(server.data) == codes
    assert "not a backup" in mistake("backup", moved, "--data", server.data)


def test_closing_the_terminal_leaves_one_whole_file(tmp_path):
    with Server(tmp_path) as server:
        codes = open_rooms(server)
        assert server.stop(signal.SIGHUP) == 0
    assert {file.name for file in server.data.iterdir()} <= {"parlour.db", "parlour.db.lock"}
    assert codes_in(server.data) == codes


def test_a_damaged_page_is_found_and_named(tmp_path):
    with Server(tmp_path) as server:
        code = server.create_room("wobble")
        server.stop()
        file = server.data / "parlour.db"
        with closing(sqlite3.connect(file)) as db:
            ((page, size),) = db.execute(
                "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size"
                " WHERE name = 'entries'"
            )
        with file.open("r+b") as pages:
            pages.seek((page - 1) * size)
            pages.write(b"x" * size)

        server.launch()
        wait_until(lambda: "The database is damaged" in server.log, "the damage to be found")
        for path in "healthz", f"api/rooms/{code}":
            answer = server.http.get(path)
            assert (answer.status_code, "damaged" in answer.json()["message"]) == (503, True)
        assert server.log.count("restore a backup") == 1


@pytest.mark.parametrize("kib", [0, 32])
def test_a_full_disk_at_the_start_gets_one_line(tmp_path, kib):
    """With the larger limit it opens the database, and fails at a write."""
    parlour("words", "reset", "--data", tmp_path)
    serve = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    done = subprocess.run(
        [sys.executable, "-B", "-m", "parlour", *serve],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (kib * 1024,) * 2),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "disk" in line, done.stdout) == (1, True, "")


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_cannot_hold_every_name_can_only_be_moved(postgres, tmp_path, encoding):
    database = "--database", postgres.new_database(encoding)
    assert encoding in mistake("serve", "--host", "127.0.0.1", "--port", 0, *database)
    assert parlour("words", "allow", "zorp", *database).status == 0
    assert parlour("backup", tmp_path / "backup.db", *database).status == 0


def test_a_game_is_played_through_a_pooler(postgres, tmp_path, clients):
    with (
        PgBouncer(postgres) as pooler,
        Server(tmp_path, "--database", pooler.new_database()) as server,
    ):
        for code in open_rooms(server) | open_rooms(server):
            assert clients.join(server, code, "李明").view["players"][0]["name"] == "李明"
        player = lone_detective(server, clients)
        assert len(guesses(player.do("guess", **some_guess(player.view)))) == 1


def test_a_flush_goes_through_the_drives_cache(tmp_path):
    with Database(sqlite_url(tmp_path / "parlour.db")) as database:
        assert database.run(lambda db: db.exec_driver_sql("PRAGMA fullfsync").scalar()) == 1


def test_the_composed_cluster_keeps_its_password_out_of_the_url():
    compose = (ROOT / "compose.yaml").read_text()
    assert "$" not in re.search("PARLOUR_DATABASE: (.*)", compose)[1]
    assert re.search("PGPASSWORD: ..POSTGRES_PASSWORD", compose)
