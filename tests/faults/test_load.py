"""Costly requests and slow thinkers, none of which may hold up anybody else."""

import asyncio
import threading
from dataclasses import replace

import pytest

from parlour.games.registry import GAMES
from parlour.games.wobble.game import WOBBLE
from parlour.millis import MINUTE, SECOND
from parlour.node.builds import Builds
from parlour.replays import service
from parlour.store.engines import sqlite_url
from parlour.web.routes import links
from tests.golden.playing import play_out
from tests.support.node import Node
from tests.support.playing import ONE_ROUND
from tests.support.refusals import refused
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio


@pytest.fixture
async def node(tmp_path, clock):
    limits = {f"{what}_per_minute": 3 for what in ("leavers", "replays", "links")}
    async with Node(sqlite_url(tmp_path / "db"), clock, lookups_per_minute=200, **limits) as node:
        yield node


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (it is another thread that brings it about)
            await asyncio.sleep(0.001)


class Gate:
    """Wraps slow work: it counts the calls, and holds each in its thread until it is opened."""

    def __init__(self, work):
        self.calls, self.opened, self._work = 0, threading.Event(), work

    def __call__(self, *arguments):
        assert threading.current_thread() is not threading.main_thread()
        self.calls += 1
        self.opened.wait(PATIENCE)
        return self._work(*arguments)


async def finished_game(node):
    _, ann = await node.table("letters-numbers", "Ann", **ONE_ROUND)
    return (await play_out(node, [ann]))["replay"]


@pytest.fixture
def folding(monkeypatch):
    """A gate on each entry that is folded for a replay."""
    gate, states_along = Gate(lambda each: each), service.states_along
    monkeypatch.setattr(service, "states_along", lambda *log: map(gate, states_along(*log)))
    monkeypatch.setattr("parlour.node.workshop._ITEMS_A_TURN", 1)
    yield gate
    gate.opened.set()


async def test_a_table_plays_while_a_code_is_drawn_once_for_all_who_ask(node, monkeypatch):
    monkeypatch.setattr(links, "qr_code", drawing := Gate(links.qr_code))
    _, ann = await node.table("wobble", "Ann")
    link = {"path": "x" * 450, "base": "http://party.test/"}
    asked = asyncio.gather(*(node.post("api/links", **link) for _ in range(100)))
    await until(lambda: drawing.calls)
    assert (await ann.do("lock"))["locked"]
    drawing.opened.set()
    assert len({each["qr"]["path"] for each in await asked}) == drawing.calls == 1


async def test_new_links_are_limited_and_known_ones_are_not(node):
    async def link(path):
        return await node.post("api/links", path=path, base="http://party.test/")

    for path in "abcabc":
        await link(path)
    with refused("too_many_links", "3 different links a minute"):
        await link("d")
    assert (await link("a"))["qr"]


async def test_a_replay_is_built_once_for_a_whole_room(node, folding):
    path = f"api/replays/{await finished_game(node)}"
    asked = asyncio.gather(*(node.get(path) for _ in range(21)))
    await until(lambda: folding.calls)
    folding.opened.set()
    first, *others = await asked
    assert all(each == first for each in (*others, await node.get(path)))
    plain = await node.http.get(path, headers={"Accept-Encoding": "identity"})
    assert (plain.json(), "content-encoding" in plain.headers) == (first, False)
    (room,) = node.directory
    assert folding.calls == room.journal.seq


async def test_a_daily_does_not_wait_for_a_replay_which_stops_when_abandoned(node, folding):
    path, gone, sent = f"/api/replays/{await finished_game(node)}", asyncio.Event(), []

    async def receive():
        await gone.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "path": path, "headers": [], "query_string": b""}
    request = asyncio.create_task(node.serve(scope, receive, send))
    await until(lambda: folding.calls)
    assert (await node.post("api/dailies/dabble", name="Bo"))["code"]
    gone.set()
    await request
    await node.clock.settle()
    folding.opened.set()
    await node.services.workshop.do("replays", lambda: None)
    assert (sent[0]["status"], folding.calls) == (400, 1)


async def test_different_replays_and_lookups_are_limited(node):
    replays = [await finished_game(node) for _ in range(4)]
    for replay in replays[:3]:
        await node.get(f"api/replays/{replay}")
    with refused("too_many_replays", "3 different replays a minute"):
        await node.get(f"api/replays/{replays[3]}")
    with refused("too_many_lookups", "200 times a minute"):
        for _ in range(200):
            await node.get(f"api/replays/{replays[0]}")
    for path in "dailies", "dailies/dabble/leaderboard", "nights/any", "network":
        assert (await node.http.get(f"api/{path}")).status_code == 429


async def test_the_builds_that_were_used_longest_ago_are_let_go():
    builds, built = Builds(most_bytes=5, size=len), []

    async def get(text):
        async def build():
            return text

        return await builds.get(text, build, lambda: built.append(text))

    for text in "aa", "bb", "aa", "cc", "aa", "bb":
        assert await get(text) == text
    assert built == ["aa", "bb", "cc", "bb"]


async def test_coming_and_going_is_limited_but_staying_and_returning_are_not(node, clock):
    code, ann, *_ = await node.table("letters-numbers", *"ABCDEFGH")
    await ann.do("start")
    with refused("too_many_joins", "join and leave 3 times a minute"):
        for _ in range(4):
            await (await node.join(code, "Pest")).do("leave")
    assert (await node.join(code, token=ann.token)).player == ann.player
    await clock.run_for(MINUTE // 3)
    assert (await node.join(code, "Latecomer")).player


async def test_a_slow_thinker_delays_only_its_own_table(tmp_path, clock):
    slow = Gate(WOBBLE.computers.think)

    def think(seat, public, *rest):
        return (slow if public.options.skill == "fiendish" else WOBBLE.computers.think)(
            seat, public, *rest
        )

    wobble = replace(WOBBLE, computers=replace(WOBBLE.computers, think=think))
    async with Node(sqlite_url(tmp_path / "db"), clock, games=GAMES | {"wobble": wobble}) as node:
        skills = "fiendish", "fiendish", "fiendish", "rookie"
        hosts = [(await node.table("wobble", "Ann", skill=skill))[1] for skill in skills]
        for host in hosts:
            await host.do("start")
        clock.time += 2 * SECOND
        for room in node.directory:
            room.wake()
        await until(lambda: slow.calls == 3 and hosts[3].view["sheets"])
        assert not any(host.view["sheets"] for host in hosts[:3])
        slow.opened.set()
        await clock.settle()
        assert all(host.view["sheets"] for host in hosts)
