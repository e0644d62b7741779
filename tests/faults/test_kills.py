"""A few of the kills that `benchmarks.crashes` does by the hundred, and tests of its checks."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
from sqlalchemy import delete, insert, select

from benchmarks.support.kills import trial_on
from benchmarks.support.ledger import Ledger, transaction
from parlour.games.commands import Start
from parlour.games.crossword.model.commands import Guess
from parlour.loadtest.crowd import run
from parlour.store.tables import entries
from tests.support.programs.services import Postgres

KILLS = 3
TABLES = 4


@pytest.fixture(scope="module")
def survivor(tmp_path_factory):
    """A trial on SQLite whose kills are over, and the load tester's report of it."""
    with trial_on(tmp_path_factory.mktemp("kills"), None) as trial:
        yield trial, run(trial.run(KILLS, TABLES))


def assert_unharmed(trial, report):
    assert trial.faults() == []
    assert report.unfinished == 0
    assert len(trial.outages) == KILLS
    assert report.reconnections >= report.sockets


def test_kills_cost_nothing_on_sqlite(survivor):
    assert_unharmed(*survivor)


@pytest.mark.slow
def test_kills_cost_nothing_on_postgresql(tmp_path):
    with Postgres() as postgres, trial_on(tmp_path, postgres.new_database()) as trial:
        assert_unharmed(trial, run(trial.run(KILLS, TABLES)))


@contextmanager
def tampering(trial, event):
    """A connection whose changes are never saved, and an entry that a command made."""
    with transaction(trial.database) as connection:
        made = entries.c.command.is_not(None) & entries.c.events.contains(event)
        yield connection, connection.execute(select(entries).where(made).limit(1)).one()
        connection.rollback()


def test_the_check_notices_a_lost_move(survivor):
    trial, _ = survivor
    with tampering(trial, "_drawn") as (connection, entry):
        connection.execute(delete(entries).filter_by(room=entry.room, seq=entry.seq))
        (fault,) = trial.ledger.check_log(connection)
    assert fault.startswith("Lost from")


def test_the_check_notices_a_move_applied_twice(survivor):
    trial, _ = survivor
    with tampering(trial, "_drawn") as (connection, entry):
        connection.execute(insert(entries), entry._asdict() | {"seq": 10**6, "command": "again"})
        (fault,) = trial.ledger.check_log(connection)
    assert fault.startswith("Applied more often")


def test_the_check_notices_a_guess_missing_from_a_view_or_shown_twice():
    ledger = Ledger()
    ledger.record("ROOM", "p1", Start())
    ledger.record("ROOM", "p1", Guess(1, "CAT"))

    def check(copies):
        guesses = [{"player": "p1", "word": "CAT"}] * copies
        return ledger.check_view({"code": "ROOM", "sheets": [{"id": 1, "guesses": guesses}]})

    assert [fault.split()[0] for copies in (0, 1, 2) for fault in check(copies)] == [
        "Lost",
        "Applied",
    ]


@pytest.mark.parametrize("shared", [False, True])
def test_the_check_notices_a_clock_that_ran_on_or_was_made_good_twice(survivor, shared):
    outage = survivor[0].outages[0]
    assert outage.is_made_good(shared=shared)
    for wrong in 0, 2 * (outage.looked - outage.last_beat):
        assert not replace(outage, given_back=wrong).is_made_good(shared=shared)
