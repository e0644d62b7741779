"""The longest that a table waits while each route is given the heaviest request that it takes."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import typer

from benchmarks import leaderboard, record, word_import
from benchmarks.support.bystander import bystander
from benchmarks.support.games import FIFTEEN_ROUNDS, play_through, seat
from parlour.games.calendar import day_at
from parlour.games.registry import DAILIES, PRACTICES
from parlour.millis import DAY
from parlour.store.engines import sqlite_url
from parlour.words.importing.reading import MAX_BYTES
from parlour.words.lexicon import standard_lexicon
from tests.golden.playing import play_out
from tests.support.node import FakeClock, Node
from tests.support.server import Server
from tests.support.sockets import Clients

TARGET_MS = 20
_AFTERMATH_SECONDS = 0.2


class Ask(NamedTuple):
    """Requests that are all sent at once: one for each of `bodies`, as `httpx` takes them."""

    method: str
    path: str
    secret: str = "nobody"
    bodies: tuple[dict[str, Any], ...] = ({},)


async def fill(url: str) -> dict[str, Any]:
    """A long record, a full leaderboard, and two finished games, whose last views it returns."""
    now = int(1000 * time.time())
    today = day_at(now)
    async with Node(url, FakeClock(now - DAY)) as node:
        code = await node.create("letters-numbers")
        await play_out(node, [await node.join(code, "Ann", device=record.DEVICE)])
        node.database.run(lambda connection: record.repeat(connection, 1000, 8))
        node.database.run(lambda connection: leaderboard.fill(connection, 10_000, today))
        tables = {
            "wobble": await seat(node, "wobble", 4, target=150),
            "class": await seat(node, "letters-numbers", 20, rounds=FIFTEEN_ROUNDS),
        }
        for phones in tables.values():
            await play_through(node, phones, Random(0))
        return {name: phones[0].view for name, phones in tables.items()}


def asks(views: dict[str, Any], code: str, host: str, owner: str) -> Iterator[Ask]:
    for page in "", "healthz", "metrics", "api/network", "api/notices", "api/packs":
        yield Ask("GET", page)
    for game in "wobble", "manhunt", "letters-numbers":
        yield Ask("POST", "api/rooms", bodies=({"json": {"game": game}},))
    yield Ask("GET", f"api/rooms/{code}")
    links = ({"base": "http://party.test/", "path": f"{n:x<480}"} for n in range(100))
    yield Ask("POST", "api/links", bodies=tuple({"json": link} for link in links))
    yield Ask("GET", f"api/replays/{views['class']['replay']}", bodies=({},) * 21)
    yield Ask("GET", f"api/replays/{views['wobble']['replay']}/review", bodies=({},) * 5)
    yield Ask("GET", f"api/nights/{views['class']['night']['id']}")
    for kind in DAILIES:
        yield Ask("POST", f"api/dailies/{kind}", bodies=({"json": {"name": f"A {kind}"[:20]}},))
    yield Ask("GET", "api/dailies", record.DEVICE)
    yield Ask("GET", "api/dailies/dabble/history", record.DEVICE)
    yield Ask("GET", "api/dailies/dabble/leaderboard", record.DEVICE)
    for kind in PRACTICES:
        yield Ask("POST", f"api/drills/{kind}", bodies=({"json": {}},))
    for count in 3000, 100_000:
        pack = {"content": "\n".join(islice(standard_lexicon(), count))}
        yield Ask("PUT", f"api/rooms/{code}/pack", host, (pack,))
    for method, path in ("GET", "record"), ("GET", "record/download"), ("DELETE", "record"):
        yield Ask(method, f"api/{path}", record.DEVICE)
    for page in "server", "rooms", "names", "requests", "dictionary", "backup":
        yield Ask("GET", f"api/host/{page}", owner)
    words = {"content": "\n".join(word_import.word_list())}
    defined = (f"{word}\t{'a meaning ' * 20}" for word in word_import.word_list())
    largest = {"content": "\n".join(defined).encode()[:MAX_BYTES]}
    yield Ask("PUT", "api/host/dictionary", owner, (largest,))
    for banned in "okapi", "tapir", "eland":  # Enough for the server to let old dictionaries go.
        ruling = {"json": {"words": [banned], "ruling": "ban"}}
        yield Ask("POST", "api/host/dictionary/rulings", owner, (ruling,))
        yield Ask("PUT", "api/host/dictionary", owner, (words,))


def send(server: Server, ask: Ask) -> set[int]:
    def status(body: dict[str, Any]) -> int:
        headers = {"Authorization": f"Bearer {ask.secret}"}
        with server.http.stream(ask.method, ask.path, headers=headers, **body) as response:
            sum(map(len, response.iter_raw()))
            return int(response.status_code)

    with ThreadPoolExecutor(len(ask.bodies)) as threads:
        return set(threads.map(status, ask.bodies))


def main() -> None:
    waits = []
    with TemporaryDirectory() as folder:
        views = asyncio.run(fill(url := sqlite_url(Path(folder, "parlour.db"))))
        flags = ("--database", url, "--max-messages-per-second", 1000)
        with Server(Path(folder), *flags) as server, Clients() as clients:
            host = clients.join(server, code := server.create_room("letters-numbers"), "Ann")
            with bystander(server) as worst:
                print("Longest wait   Took  Status  Requests")
                for ask in asks(views, code, host.token, server.secret):
                    worst.value, started = 0, time.perf_counter()
                    statuses = ", ".join(map(str, sorted(send(server, ask))))
                    took = time.perf_counter() - started
                    time.sleep(_AFTERMATH_SECONDS)
                    waits.append(worst.value)
                    what = f"{len(ask.bodies)} × {ask.method} /{ask.path}"
                    print(f"{waits[-1]:9.0f} ms {took:5.1f} s  {statuses:6}  {what}")
    over = sum(wait > TARGET_MS for wait in waits)
    print(f"{over} of {len(waits)} over the target of {TARGET_MS} ms")
    raise typer.Exit(1 if over else 0)


if __name__ == "__main__":
    typer.run(main)
