"""Share simulated games out among processes."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial
from itertools import chain, islice
from threading import Thread

from parlour.errors import ParlourError
from parlour.games.wobble.simulator.games import Outcome, Setup, play_table
from parlour.words.lexicon import standard_lexicon

_BATCH = 10
"""About how many games a worker gets at a time. One batch is not worth starting workers for."""


def usable_cores() -> int:
    """The cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_games(setup: Setup, seed: int, games: int, workers: int) -> Iterator[Outcome]:
    """A seed's first games in order, which are the same however many workers play them.

    Raises `ParlourError` if a worker is killed.
    """
    played = _play_tables(setup, seed, -(-games // setup.games_a_table), workers)
    with closing(played):
        yield from islice(chain.from_iterable(played), games)


def _play_tables(
    setup: Setup, seed: int, tables: int, workers: int
) -> Generator[list[Outcome], None, None]:
    play, batch = partial(_play, setup, seed), _BATCH // setup.games_a_table
    workers = min(workers, -(-tables // batch))
    if workers == 1:
        yield from map(play, range(tables))
        return
    # Forking would copy the progress bar's thread and its locks.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from pool.map(play, range(tables), chunksize=batch)
    except BrokenProcessPool:
        raise ParlourError("A worker process was killed. Try fewer with --workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play(setup: Setup, seed: int, number: int) -> list[Outcome]:
    return play_table(setup, seed, number, standard_lexicon())


def _start_worker() -> None:
    # Ctrl-C reaches every process in the terminal, and the parent answers it for them all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
