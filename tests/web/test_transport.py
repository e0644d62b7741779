"""An open socket, against the `websockets` library at the far end of a real connection."""

import asyncio
import gc
import math
import socket
import weakref
from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import Mock

import pytest
from websockets import Protocol
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import CLOSE, PING, PONG, TEXT, Frame
from websockets.protocol import CLIENT
from websockets.sync.client import connect

from parlour.web.settings import Limits
from parlour.web.socket import transport
from tests.support.server import PATIENCE, Server


class Ends:
    """A transport's listener, and the client that it is connected to."""

    def __init__(self, near, reader, writer, extensions):
        self.near, self.reader, self.writer = near, reader, writer
        self.far = Protocol(CLIENT)
        self.far.extensions = extensions
        self.heard = asyncio.Queue()

    def receive(self, message):
        self.heard.put_nowait(message)

    def lose(self):
        self.heard.put_nowait(None)

    def flush(self):
        self.writer.write(b"".join(self.far.data_to_send()))

    async def next_frame(self):
        """The next to reach the client, which has yet to answer it. None if it is cut off."""
        while not self.far.events:
            if not (data := await self.reader.read(2**16)):
                return None
            self.far.receive_data(data)
        return self.far.events.pop(0)


@asynccontextmanager
async def connected(*, compressed=False, listening=True):
    def extensions():
        return [PerMessageDeflate(False, False, 15, 15)] if compressed else []

    ours, theirs = socket.socketpair()
    stream, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, sock=ours)
    stream.pause_reading()
    near = transport.Transport(stream, extensions(), Limits(), set())
    ends = Ends(near, *await asyncio.open_connection(sock=theirs), extensions())
    if listening:
        near.listen(ends)
    del near
    try:
        async with asyncio.timeout(PATIENCE):
            yield ends
    finally:
        stream.abort()
        ends.writer.close()
        await asyncio.sleep(0)


@pytest.mark.anyio
@pytest.mark.parametrize("compressed", [False, True])
async def test_messages_of_every_length_arrive_whole_and_in_order(compressed):
    messages = [b"x" * size for size in (0, 1, 125, 126, 2**16 - 1, 2**16, 300_000)]
    async with connected(compressed=compressed) as ends:
        ends.near.send_texts(messages)
        assert [await ends.next_frame() for _ in messages] == [Frame(TEXT, m) for m in messages]


@pytest.mark.anyio
async def test_a_message_may_come_in_pieces_with_a_ping_between_them():
    async with connected() as ends:
        ends.far.send_text(b"one ", fin=False)
        ends.far.send_ping(b"there?")
        ends.far.send_continuation(b"two", fin=True)
        ends.far.send_binary(b"three")
        ends.flush()
        assert [await ends.heard.get(), await ends.heard.get()] == [b"one two", b"three"]
        assert await ends.next_frame() == Frame(PONG, b"there?")


@pytest.mark.anyio
async def test_what_comes_just_before_a_close_is_heard_and_the_close_is_answered():
    async with connected() as ends:
        ends.far.send_text(b"goodbye")
        ends.far.send_close(1001)
        ends.flush()
        assert [await ends.heard.get(), await ends.heard.get()] == [b"goodbye", None]
        assert (await ends.next_frame()).opcode is CLOSE
        ends.near.send_texts([b"too late"])
        ends.near.close(1000)
        assert await ends.next_frame() is None


@pytest.mark.anyio
async def test_a_broken_frame_closes_the_socket_and_says_so():
    async with connected() as ends:
        ends.writer.write(Frame(TEXT, b"with no mask").serialize(mask=False))
        assert await ends.heard.get() is None
        await ends.next_frame()
        assert ends.far.close_rcvd.code == 1002


class Stopwatch:
    """Stands in for a transport's loop, with a time that passes only when it is told to."""

    def __init__(self, near):
        self.now = near._heard_at = 0
        near._loop = self
        near._timer.cancel()
        near._keep_alive()

    def time(self):
        return self.now

    def call_later(self, delay, *call):
        self.due, self.call = self.now + delay, partial(*call)
        return Mock()

    def run_to(self, seconds):
        while self.due <= seconds:
            self.now, self.due = self.due, math.inf
            self.call()
        self.now = seconds


@pytest.mark.anyio
async def test_a_quiet_socket_is_dropped_if_it_answers_no_ping(monkeypatch):
    monkeypatch.setattr(transport, "_PING_SECONDS", 0.02)
    async with connected() as ends:
        assert (await ends.next_frame()).opcode is PING
        assert await ends.heard.get() is None


@pytest.mark.anyio
async def test_a_quiet_socket_lasts_for_as_long_as_it_answers_pings():
    async with connected() as ends:
        watch = Stopwatch(ends.near)
        for seconds in 21, 42, 63:
            watch.run_to(seconds)
            probe = asyncio.create_task(ends.near.ping())
            assert [(await ends.next_frame()).opcode for _ in "12"] == [PING, PING]
            assert not probe.done()
            ends.flush()
            await probe
        assert ends.heard.empty()
        watch.run_to(63 + 40)
        assert await ends.heard.get() is None


@pytest.mark.anyio
@pytest.mark.parametrize("reads", [True, False])
async def test_a_socket_that_keeps_sending_needs_no_ping_unless_it_has_stopped_reading(reads):
    async with connected() as ends:
        watch = Stopwatch(ends.near)
        if not reads:
            ends.near.pause_writing()
        for seconds in 10, 25, 35:
            watch.run_to(seconds)
            ends.far.send_text(b"typing")
            ends.flush()
            assert await ends.heard.get() == b"typing"
        watch.run_to(45)
        ends.near.send_texts([b"a view"])
        assert (await ends.next_frame()).opcode is (TEXT if reads else PING)
        if not reads:
            assert await ends.heard.get() is None


@pytest.mark.anyio
async def test_a_close_that_is_never_answered_ends_anyway_and_hears_no_more(monkeypatch):
    monkeypatch.setattr(transport, "_LINGER_SECONDS", 0.02)
    async with connected() as ends:
        ends.near.close(4401)
        ends.far.send_text(b"one more move")
        ends.flush()
        assert await ends.heard.get() is None


@pytest.mark.anyio
async def test_a_listener_that_comes_too_late_is_told_so():
    async with connected(listening=False) as ends:
        ends.near.shutdown()
        await ends.next_frame()
        assert await ends.next_frame() is None
        ends.near.listen(ends)
        assert await ends.heard.get() is None


@pytest.mark.anyio
async def test_a_socket_that_has_gone_is_freed_without_the_collector():
    gc.disable()
    try:
        async with connected() as ends:
            parts = [weakref.ref(ends.near), weakref.ref(ends.near._parser)]
            ends.near = None
            ends.writer.close()
            assert await ends.heard.get() is None
            await asyncio.sleep(0)
            assert [part() for part in parts] == [None, None]
    finally:
        gc.enable()


def test_a_server_compresses_if_it_is_told_to(tmp_path):
    with Server(tmp_path, "--compression") as server:
        address = f"ws://127.0.0.1:{server.port}/ws/{server.create_room('wobble')}"
        with connect(address, proxy=None) as phone:
            assert "permessage-deflate" in phone.response.headers["Sec-WebSocket-Extensions"]
            phone.send('{"type": "watch"}')
            assert '"phase":"lobby"' in phone.recv(PATIENCE)
