"""An open WebSocket: messages in and out, pings, and defence against a flood."""

import asyncio
import struct
from collections.abc import Callable, Iterable, MutableSet
from typing import Any, Protocol, cast

import websockets
from msgspec import json
from websockets.exceptions import PayloadTooBig
from websockets.extensions import Extension
from websockets.frames import BINARY, CLOSE, CONT, PONG, TEXT, Frame
from websockets.frames import CloseCode as StandardCode
from websockets.protocol import OPEN, SERVER

from parlour.errors import RuleError
from parlour.millis import SECOND
from parlour.web.limits import Bucket, too_fast, too_large
from parlour.web.problems import problem
from parlour.web.protocol import CloseCode, RefusedFrame
from parlour.web.settings import Limits

# Parsing is not interruptible, so one large read of tiny frames would stall every table.
_SLICE_BYTES = 2048
_PING_SECONDS = 20
_LINGER_SECONDS = 2
"""How long last words are given to go, and the far end to answer them."""


class Listener(Protocol):
    def receive(self, message: bytes) -> None: ...

    def lose(self) -> None:
        """The socket has gone."""


class Transport(asyncio.Protocol):
    """It reads nothing until it has a listener. `connections` are those that a stop closes."""

    def __init__(
        self,
        stream: asyncio.Transport,
        extensions: list[Extension],
        limits: Limits,
        connections: MutableSet[Any],
    ) -> None:
        self._stream = stream
        self._limits = limits
        self._connections = connections
        self._parser = websockets.Protocol(SERVER, state=OPEN, max_size=limits.message_bytes)
        self._parser.extensions = extensions
        # Twice what a connection allows: a client is refused politely well before it is cut off.
        self._allowance = Bucket(2 * limits.messages_per_second, SECOND, 2 * limits.message_burst)
        self._listener: Listener | None = None
        self._fragments = bytearray()
        self._open = True
        self._deaf = False
        self._writable = True
        self._on_writable: Callable[[], None] | None = None
        self._pong: asyncio.Event | None = None
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()
        self._timer = self._loop.call_later(_PING_SECONDS, self._keep_alive)
        connections.add(self)
        stream.set_protocol(self)

    def listen(self, listener: Listener) -> None:
        if self in self._connections:
            self._listener = listener
            self.resume_reading()
        else:
            listener.lose()

    def pause_reading(self) -> None:
        if not self._stream.is_closing():
            self._stream.pause_reading()

    def resume_reading(self) -> None:
        if not (self._deaf or self._stream.is_closing()):
            self._stream.resume_reading()

    def when_writable(self, send: Callable[[], None]) -> None:
        """Call `send` now, or once the far end has read most of what it has been sent."""
        if self._writable:
            send()
        else:
            self._on_writable = send

    def send_texts(self, messages: Iterable[bytes]) -> None:
        """Send UTF-8 messages in one write, if the socket is open."""
        if self._open and not self._stream.is_closing():
            framed = self._compressed if self._parser.extensions else _plain
            self._stream.write(b"".join(map(framed, messages)))

    async def ping(self) -> None:
        """Return when the far end answers a protocol ping, which browsers do by themselves."""
        if self._pong is None:
            self._pong = asyncio.Event()
            self._send_ping()
        await self._pong.wait()

    def close(self, code: int) -> None:
        """Close politely, and drop a connection that does not answer."""
        if self._open:
            self._parser.send_close(code)
            self._flush()
            self._linger()
            self.resume_reading()

    def hang_up(self, reason: RuleError, code: int) -> None:
        """Say why, read no more, and drop the connection once the words have had time to go."""
        if self._open and not self._stream.is_closing():
            refusal = problem(reason)
            text = json.encode(RefusedFrame(None, refusal.code, refusal.message))
            self._stream.write(_plain(text) + Frame(CLOSE, code.to_bytes(2)).serialize(mask=False))
            self._linger()
        self._open, self._deaf = False, True
        self.pause_reading()
        self._loop.call_soon(self._lose_listener)

    # What the event loop and uvicorn call.

    def data_received(self, data: bytes) -> None:
        now = self._loop.time()
        if self._writable:  # One that sends and does not read is as good as gone.
            self._heard_at = now
        for start in range(0, len(data), _SLICE_BYTES):
            if self._deaf or self._stream.is_closing():
                return
            self._parser.receive_data(data[start : start + _SLICE_BYTES])
            frames = cast(list[Frame], self._parser.events_received())
            if isinstance(self._parser.parser_exc, PayloadTooBig):
                self.hang_up(too_large(self._limits), StandardCode.MESSAGE_TOO_BIG)
            elif not self._allowance.take(int(now * SECOND), len(frames)):
                self.hang_up(too_fast(self._limits), CloseCode.OVER_LIMIT)
            else:
                self._read(frames)

    def pause_writing(self) -> None:
        self._writable = False

    def resume_writing(self) -> None:
        self._writable = True
        if send := self._on_writable:
            self._on_writable = None
            send()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open, self._deaf, self._on_writable = False, True, None
        self._timer.cancel()
        self._parser.parser.close()  # It is part of a cycle.
        self._connections.discard(self)
        self._lose_listener()

    def shutdown(self) -> None:
        self.close(StandardCode.SERVICE_RESTART)
        if self._stream.get_write_buffer_size():
            self._stream.abort()
        else:
            self._stream.close()

    def _read(self, frames: list[Frame]) -> None:
        for frame in frames:
            if frame.opcode in (TEXT, BINARY, CONT):
                self._fragments += frame.data
                if frame.fin:
                    message, self._fragments = bytes(self._fragments), bytearray()
                    if self._open and self._listener:
                        self._listener.receive(message)
            elif frame.opcode is PONG and self._pong is not None:
                self._pong.set()
                self._pong = None
        if self._parser.writes:  # Its own answer to a ping, a close or a broken frame.
            self._flush()
        if self._parser.eof_sent:
            self._linger()
            self._stream.close()

    def _keep_alive(self, pinged_at: float = 0) -> None:
        """Ping a socket that has gone quiet, and drop one that stays so."""
        now = self._loop.time()
        if self._heard_at < pinged_at:
            self._stream.abort()  # A polite close would wait for ever on a peer that reads nothing.
        elif (left := self._heard_at + _PING_SECONDS - now) > _PING_SECONDS / 10:
            self._timer = self._loop.call_later(left, self._keep_alive)
        else:
            self._timer = self._loop.call_later(_PING_SECONDS, self._keep_alive, now)
            self._send_ping()

    def _send_ping(self) -> None:
        if self._open:
            self._parser.send_ping(b"")
            self._flush()

    def _flush(self) -> None:
        if not self._stream.is_closing():
            self._stream.write(b"".join(self._parser.data_to_send()))

    def _linger(self) -> None:
        self._open = False
        self._timer.cancel()
        self._timer = self._loop.call_later(_LINGER_SECONDS, self._stream.abort)

    def _lose_listener(self) -> None:
        if listener := self._listener:
            self._listener = None
            listener.lose()

    def _compressed(self, message: bytes) -> bytes:
        return Frame(TEXT, message).serialize(mask=False, extensions=self._parser.extensions)


def _plain(message: bytes) -> bytes:
    """A final text frame, as in RFC 6455, 5.2. `Frame` takes ten times as long to make one."""
    size = len(message)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + message
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + message
    return struct.pack("!BBQ", 0x81, 127, size) + message
