"""A table that is only trying to play, in a process of its own so that nothing else delays it."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.sharedctypes import Synchronized

from websockets.sync.client import connect

from tests.support.frames import frame
from tests.support.server import Server, wait_until

_PING_EVERY_SECONDS = 0.002


@contextmanager
def bystander(server: Server) -> Iterator["Synchronized[float]"]:
    """Gives the most milliseconds that a ping has waited for its pong. Zero it to start again."""
    spawning = multiprocessing.get_context("spawn")
    worst = spawning.Value("d", 0.0)
    url = f"ws://127.0.0.1:{server.port}/ws/{server.create_room('wobble')}"
    process = spawning.Process(target=_ping, args=(url, worst), daemon=True)
    process.start()
    try:
        wait_until(lambda: worst.value, "the first pong")
        yield worst
        assert process.is_alive(), "The bystander was cut off"
    finally:
        process.kill()
        process.join()


def _ping(url: str, worst: "Synchronized[float]") -> None:
    with connect(url, proxy=None) as socket:
        socket.send(frame("watch"))
        socket.recv()
        while True:
            sent = time.perf_counter()
            socket.send(frame("ping"))
            while '"pong"' not in str(socket.recv()):
                pass
            worst.value = max(worst.value, 1000 * (time.perf_counter() - sent))
            time.sleep(_PING_EVERY_SECONDS)
