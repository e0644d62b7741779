"""What a socket needs from below ASGI: cheap sends, a probe, defence against a flood."""

import asyncio
import secrets
from collections.abc import Iterable
from typing import Any, cast

from msgspec import json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import PayloadTooBig
from websockets.frames import CloseCode as StandardCode
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

from parlour.errors import RuleError
from parlour.millis import SECOND
from parlour.web.limits import Bucket
from parlour.web.problems import problem
from parlour.web.protocol import CloseCode, RefusedFrame
from parlour.web.settings import Limits
from parlour.web.socket.inbox import Inbox

EXTENSION = "parlour.transport"

# Parsing is not interruptible, so one large read of tiny frames would stall every table.
_SLICE_BYTES = 2048
_LINGER_SECONDS = 2


def too_fast(limits: Limits) -> RuleError:
    most = limits.messages_per_second
    return RuleError("too_fast", f"One connection may send {most} messages a second.")


def too_large(limits: Limits) -> RuleError:
    return RuleError("too_large", f"A message may be at most {limits.message_bytes:,} bytes.")


class Upgrading(HttpToolsProtocol):
    """uvicorn's HTTP protocol, which would leave 4 KB of cyclic garbage for every socket."""

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser


class Transport(WebSocketsSansIOProtocol):
    """uvicorn's socket protocol, which a session finds in its scope's extensions."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.queue: Inbox[object] = Inbox()  # type: ignore[assignment]
        self._limits: Limits = self.app_state["limits"]
        # Twice what a session allows: a client is refused politely well before it is cut off.
        rate, burst = self._limits.messages_per_second, self._limits.message_burst
        self._frames = Bucket(2 * rate, SECOND, 2 * burst)
        self._probe: tuple[bytes, asyncio.Event] | None = None
        self._deaf = False

    def send_texts(self, messages: Iterable[bytes]) -> None:
        """Send UTF-8 messages in one write, if the socket is open. Wait for `writable` first.

        ASGI would take each as a `str`, to be encoded all over again and written by itself.
        """
        if self._is_open():
            for message in messages:
                self.conn.send_text(message)
            self.transport.write(b"".join(self.conn.data_to_send()))

    async def ping(self) -> None:
        """Return when the far end answers a protocol ping, which browsers do by themselves."""
        if self._probe is None:
            self._probe = (secrets.token_bytes(8), asyncio.Event())
            if self._is_open():
                self.conn.send_ping(self._probe[0])
                self.transport.write(b"".join(self.conn.data_to_send()))
        await self._probe[1].wait()

    def hang_up(self, reason: RuleError, code: int) -> None:
        """Say why, read no more, and drop the connection once the words have had time to go."""
        if self._deaf or self.transport.is_closing():
            return
        self._deaf = self.close_sent = True
        refusal = problem(reason)
        text = json.encode(RefusedFrame(None, refusal.code, refusal.message))
        for frame in Frame(Opcode.TEXT, text), Frame(Opcode.CLOSE, code.to_bytes(2)):
            self.transport.write(frame.serialize(mask=False))
        self.transport.pause_reading()
        self.read_paused = False  # So that uvicorn does not resume it.
        self.close_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)
        self.queue.clear()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE_BYTES):
            if self._deaf or self.transport.is_closing():
                return
            super().data_received(data[start : start + _SLICE_BYTES])

    def handle_events(self) -> None:
        if self._frames.take(int(self.loop.time() * SECOND), len(self.conn.events)):
            super().handle_events()
        else:
            self.hang_up(too_fast(self._limits), CloseCode.OVER_LIMIT)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][EXTENSION] = {"transport": self}

    def start_keepalive(self) -> None:
        # The handshake is over, and its headers would take more memory than a room's whole game.
        self.request.headers.clear()
        self.response.headers.clear()
        cast(list[object], self.scope["headers"]).clear()
        super().start_keepalive()

    def handle_pong(self, event: Frame) -> None:
        if self._probe is not None and event.data == self._probe[0]:
            self._probe[1].set()
            self._probe = None
        else:
            super().handle_pong(event)

    def handle_parser_exception(self) -> None:
        if isinstance(self.conn.parser_exc, PayloadTooBig):
            self.hang_up(too_large(self._limits), StandardCode.MESSAGE_TOO_BIG)
        else:
            super().handle_parser_exception()

    def keepalive_timeout(self) -> None:
        # uvicorn's polite close would wait for ever on a peer that reads nothing.
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def shutdown(self) -> None:
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def _is_open(self) -> bool:
        closing = self.close_sent or self.disconnected or self.transport.is_closing()
        return self.conn.state is State.OPEN and not closing
