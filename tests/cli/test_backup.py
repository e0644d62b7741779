import json
import subprocess
import sys

from sqlalchemy import func, select

from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from parlour.store.tables import entries, rooms
from tests.support.command_line import mistake, parlour
from tests.support.server import Server


def test_a_backup_of_a_busy_server_is_consistent_and_restores(database_url, tmp_path, clients):
    file, flags = tmp_path / "backup.db", ("--max-messages-per-second", 10_000)
    with Server(tmp_path, "--database", database_url, *flags) as server:
        player = clients.join(server, server.create_room("wobble", target=77), "Ann")
        command = [sys.executable, "-m", "parlour", "backup", file, "--database", database_url]
        with subprocess.Popen(command) as backing_up:
            while backing_up.poll() is None:
                player.do("lock")
        assert backing_up.returncode == 0

    with Database(sqlite_url(file)) as copy, copy.engine.connect() as db:
        assert db.scalar(select(rooms.c.seq)) == db.scalar(select(func.max(entries.c.seq)))
    server = Server(tmp_path / "restored")
    assert parlour("restore", file, "--data", server.data).status == 0
    with server:
        back = clients.join(server, player.view["code"], token=player.token)
        assert back.do("start")["options"]["target"] == 77


def test_a_backup_moves_a_laptops_data_to_either_kind_of_database(database_url, tmp_path):
    laptop, target = ("--data", tmp_path / "laptop"), ("--database", database_url)
    (tmp_path / "Zoo.txt").write_text("emu\nyak\n")
    parlour("words", "import", tmp_path / "Zoo.txt", *laptop)
    for _ in range(2):  # A backup replaces an earlier one.
        assert parlour("backup", tmp_path / "backup.db", *laptop).status == 0
    assert parlour("restore", tmp_path / "backup.db", *target).status == 0
    assert json.loads(parlour("words", "info", "--json", *target).out)["name"] == "Zoo"
    assert parlour("words", "reset", *target).status == 0
    assert "already holds games" in mistake("restore", tmp_path / "backup.db", *target)


def test_a_mistaken_file_is_never_overwritten_or_restored(tmp_path):
    data, notes = ("--data", tmp_path), tmp_path / "notes.txt"
    assert "no database" in mistake("backup", tmp_path / "backup.db", *data)
    parlour("words", "reset", *data)
    notes.write_text("Buy milk")
    assert "not a backup" in mistake("backup", notes, *data)
    assert "not a Word Parlour backup" in mistake("restore", notes, *data)
    assert "the database itself" in mistake("backup", tmp_path / "parlour.db", *data)
    assert "Cannot write" in mistake("backup", tmp_path / "no" / "backup.db", *data)
    assert "too long" in mistake("backup", tmp_path / ("x" * 300), *data)
    assert notes.read_text() == "Buy milk"


def test_another_database_that_is_in_use_is_not_taken_for_an_earlier_backup(tmp_path):
    data, other = ("--data", tmp_path), tmp_path / "other.db"
    parlour("words", "reset", *data)
    with Database(sqlite_url(other)):
        assert "not a backup" in mistake("backup", other, *data)


def test_a_mistaken_database_does_not_replace_a_backup_with_nothing(database_url, tmp_path):
    file, laptop = tmp_path / "backup.db", ("--data", tmp_path / "laptop")
    parlour("words", "reset", *laptop)
    parlour("backup", file, *laptop)
    saved = file.read_bytes()
    assert "no database" in mistake("backup", file, "--database", database_url)
    assert file.read_bytes() == saved
