"""What is waiting to be sent to one socket."""

import asyncio
from contextlib import suppress

from msgspec import Raw, json
from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.millis import SECOND
from parlour.rooms.live.probes import PROBE_LASTS
from parlour.web import protocol
from parlour.web.problems import close_code, problem
from parlour.web.protocol import CloseCode, CommandId, Frame
from parlour.web.socket.transport import Transport

_MOST_ANSWERS = 512
_encode = json.Encoder().encode


class Outbox:
    """A room's `Viewer`. Answers queue in order; of views and drafts, only the newest is kept.

    So a phone that reads slowly costs a bounded amount of memory, and skips to the present.
    """

    def __init__(self, socket: WebSocket, transport: Transport) -> None:
        self.closing: CloseCode | None = None
        self._socket = socket
        self._transport = transport
        self._answers: list[Frame] = []
        self._newest: dict[str, Frame] = {}
        self._ready = asyncio.Event()

    def answer(self, frame: Frame) -> None:
        """Queue a frame that must not be skipped."""
        if len(self._answers) >= _MOST_ANSWERS:
            # It can reconnect and send again whatever it has no answer to.
            reason = RuleError("not_reading", "This connection is not reading its answers.")
            self._transport.hang_up(reason, CloseCode.OVER_LIMIT)
        elif self.closing is None:
            self._answers.append(frame)
            self._ready.set()

    def refuse(self, error: Exception, command: CommandId | None = None) -> protocol.Problem:
        refusal = problem(error)
        self.answer(protocol.RefusedFrame(command, refusal.code, refusal.message))
        return refusal

    def preview(self, draft: Raw, preview: Raw) -> None:
        self._replace("preview", protocol.PreviewFrame(draft, preview))

    def welcome(self, player: PlayerId, token: str) -> None:
        self.answer(protocol.WelcomeFrame(token, player))

    def show(self, view: bytes) -> None:
        self._replace("view", protocol.ViewFrame(Raw(view)))

    def show_draft(self, player: PlayerId, draft: bytes) -> None:
        self._replace(player, protocol.SharedDraftFrame(player, Raw(draft)))

    def forget_drafts(self) -> None:
        self._newest = {slot: frame for slot, frame in self._newest.items() if slot == "view"}

    def dismiss(self, reason: Exception) -> None:
        # On the next turn of the loop, so that a `leave` is acknowledged first.
        asyncio.get_running_loop().call_soon(self._close, reason)

    async def answers(self) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(PROBE_LASTS / SECOND):
                await self._transport.ping()
                return True
        return False

    async def drain(self) -> None:
        """Send frames as they come, until the socket is dismissed or goes away."""
        with suppress(WebSocketDisconnect, RuntimeError):  # The latter: it is already closed.
            while self.closing is None or self._answers:
                await self._ready.wait()
                await self._transport.writable.wait()
                self._ready.clear()
                self._transport.send_texts(map(_encode, self._take()))
            await self._socket.close(self.closing)

    def _close(self, reason: Exception) -> None:
        self._newest.clear()
        self.closing = close_code(self.refuse(reason))

    def _replace(self, slot: str, frame: Frame) -> None:
        self._newest[slot] = frame
        self._ready.set()

    def _take(self) -> list[Frame]:
        frames = [*self._answers, *self._newest.values()]
        self._answers.clear()
        self._newest.clear()
        return frames
