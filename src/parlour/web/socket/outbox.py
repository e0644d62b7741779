"""What is waiting to be sent to one socket."""

import asyncio
from contextlib import suppress

from msgspec import Raw, json

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.millis import SECOND
from parlour.rooms.live.probes import PROBE_LASTS
from parlour.rooms.model.screen import Screen
from parlour.web import protocol
from parlour.web.problems import close_code, problem
from parlour.web.protocol import CloseCode, CommandId, Frame
from parlour.web.socket.transport import Transport
from parlour.web.socket.views import Views

_MOST_ANSWERS = 512
_encode = json.Encoder().encode


class Outbox:
    """A room's `Viewer`. Answers queue in order; of views and drafts, only the newest is kept.

    So a phone that reads slowly costs a bounded amount of memory, and skips to the present.
    """

    def __init__(self, transport: Transport) -> None:
        self.closing: CloseCode | None = None
        self.views = Views()
        self._transport = transport
        self._answers: list[Frame] = []
        self._screen: Screen | None = None
        self._drafts: dict[str, Frame] = {}
        self._is_due = False
        self._loop = asyncio.get_running_loop()

    def answer(self, frame: Frame) -> None:
        """Queue a frame that must not be skipped."""
        if len(self._answers) >= _MOST_ANSWERS:
            # It can reconnect and send again whatever it has no answer to.
            reason = RuleError("not_reading", "This connection is not reading its answers.")
            self._transport.hang_up(reason, CloseCode.OVER_LIMIT)
        elif self.closing is None:
            self._answers.append(frame)
            self._send_soon()

    def refuse(self, error: Exception, command: CommandId | None = None) -> protocol.Problem:
        refusal = problem(error)
        self.answer(protocol.RefusedFrame(command, refusal.code, refusal.message))
        return refusal

    def preview(self, draft: Raw, preview: Raw) -> None:
        self._replace("preview", protocol.PreviewFrame(draft, preview))

    def welcome(self, player: PlayerId, token: str) -> None:
        self.answer(protocol.WelcomeFrame(token, player))

    def show(self, screen: Screen) -> None:
        self._screen = screen
        self._send_soon()

    def show_draft(self, player: PlayerId, draft: bytes) -> None:
        self._replace(player, protocol.SharedDraftFrame(player, Raw(draft)))

    def forget_drafts(self) -> None:
        self._drafts.clear()

    def dismiss(self, reason: Exception) -> None:
        # On the next turn of the loop, so that a `leave` is acknowledged first.
        self._loop.call_soon(self.close, reason)

    async def answers(self) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(PROBE_LASTS / SECOND):
                await self._transport.ping()
                return True
        return False

    def close(self, reason: Exception) -> None:
        """Say why, and close the socket once that is sent."""
        self._screen = None
        self._drafts.clear()
        self.closing = close_code(self.refuse(reason))

    def _replace(self, slot: str, frame: Frame) -> None:
        self._drafts[slot] = frame
        self._send_soon()

    def _send_soon(self) -> None:
        """On the next turn of the loop, so that an ack and its view go in one write."""
        if not self._is_due:
            self._is_due = True
            self._loop.call_soon(self._transport.when_writable, self._send)

    def _send(self) -> None:
        frames, self._answers = self._answers, []
        if self._screen is not None:
            frames.append(self.views.frame(self._screen))
        frames += self._drafts.values()
        self._drafts.clear()
        self._screen, self._is_due = None, False
        self._transport.send_texts(map(_encode, frames))
        if self.closing is not None:
            self._transport.close(self.closing)
