"""Share simulated games out among processes."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from threading import Thread

from parlour.errors import ParlourError
from parlour.games.wobble.simulator.games import Outcome, Setup, play_game
from parlour.words.lexicon import standard_lexicon

_BATCH = 10
"""The games handed to a worker at a time. A run of one batch is not worth starting workers for."""


def usable_cores() -> int:
    """The cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_games(setup: Setup, seed: int, games: int, workers: int) -> Iterator[Outcome]:
    """A seed's first games in order, which are the same however many workers play them.

    Raises `ParlourError` if a worker is killed.
    """
    play = partial(_play, setup, seed)
    workers = min(workers, -(-games // _BATCH))
    if workers == 1:
        yield from map(play, range(games))
        return
    # Forking would copy the progress bar's thread and its locks.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from pool.map(play, range(games), chunksize=_BATCH)
    except BrokenProcessPool:
        raise ParlourError("A worker process was killed. Try fewer with --workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play(setup: Setup, seed: int, number: int) -> Outcome:
    return play_game(setup, seed, number, standard_lexicon())


def _start_worker() -> None:
    # Ctrl-C reaches every process in the terminal, and the parent answers it for them all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
