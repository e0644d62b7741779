"""A phone or a TV, which holds on to its room as the real client does."""

import asyncio
import itertools
import random
from collections.abc import Callable
from contextlib import suppress

from msgspec import Raw, Struct, json
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from parlour.errors import ParlourError
from parlour.games.commands import Command
from parlour.games.table import PlayerId
from parlour.loadtest.moves import View
from parlour.loadtest.report import Tally
from parlour.rooms.model.patches import patched
from parlour.web import protocol
from parlour.web.protocol import CloseCode

_PASSING_REFUSALS = ("unavailable", "too_fast")
_FINAL_CLOSES = (CloseCode.SEAT_LOST, CloseCode.UNKNOWN_ROOM, CloseCode.REPLACED)
_RETRY_SECONDS = (0.1, 0.5)
_WATCH = protocol.WatchFrame(features=(protocol.PATCH,))
_JOIN = protocol.JoinFrame(features=(protocol.PATCH,))

_decode = json.Decoder(protocol.ServerFrame).decode
_encode = json.Encoder().encode


class Device:
    """A player's phone, or with no `name` a TV. It sends one command at a time."""

    def __init__(
        self, url: str, name: str | None, tally: Callable[[], Tally], on_view: Callable[[], None]
    ) -> None:
        self.player: PlayerId = ""
        self.view: View = {}
        self.admitted = asyncio.Event()
        self._url = url
        self._hello = _WATCH if name is None else replace(_JOIN, name=name)
        self._tally = tally
        self._on_view = on_view
        self._socket: ClientConnection | None = None
        self._ids = itertools.count()
        self._answers: dict[protocol.CommandId, asyncio.Future[protocol.Frame | None]] = {}
        self._last_refusal = ""

    async def stay(self) -> None:
        """Keep a socket open until cancelled. Raises `ParlourError` if turned away for good."""
        while True:
            try:
                await self._listen()
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in _FINAL_CLOSES:
                    raise self._turned_away() from None
            except (OSError, EOFError, WebSocketException) as error:
                if not self.view:
                    raise ParlourError(f"Cannot open a socket at {self._url}: {error}") from None
            self._tally().reconnections += self.admitted.is_set()
            self.admitted.clear()
            while self._answers:
                self._answer(next(iter(self._answers)), None)
            await asyncio.sleep(random.uniform(*_RETRY_SECONDS))

    async def command(self, command: Command) -> bool:
        """Send it, as often as it takes, until it is saved (True) or refused for good (False)."""
        frame = protocol.CommandFrame(next(self._ids), Raw(_encode(command)))
        while True:
            await self.admitted.wait()
            answer = self._answers[frame.id] = asyncio.get_running_loop().create_future()
            await self._send(frame)
            match await answer:
                case protocol.AckFrame():
                    return True
                case protocol.RefusedFrame(code=code) if code not in _PASSING_REFUSALS:
                    return False
            await asyncio.sleep(random.uniform(*_RETRY_SECONDS))
            self._tally().resends += 1

    async def draft(self, draft: Struct) -> None:
        """Send a keystroke, or drop it if there is no connection."""
        if self.admitted.is_set():
            self._tally().keystrokes += 1
            await self._send(protocol.DraftFrame(Raw(_encode(draft))))

    async def _listen(self) -> None:
        async with connect(
            self._url, proxy=None, ping_interval=None, open_timeout=30, close_timeout=1
        ) as socket:
            self._socket = socket
            await self._send(self._hello)
            while True:
                self._receive(_decode(await socket.recv(decode=False)))

    def _receive(self, frame: protocol.ServerFrame) -> None:
        match frame:
            case protocol.ViewFrame():
                self.view = json.decode(frame.view)
                self.admitted.set()
                self._on_view()
            case protocol.PatchFrame():
                self.view = patched(self.view, json.decode(frame.patch))
                self._on_view()
            case protocol.AckFrame():
                self._answer(frame.id, frame)
            case protocol.WelcomeFrame():
                self.player, self._hello = frame.player, replace(_JOIN, token=frame.token)
            case protocol.RefusedFrame():
                self._tally().refusals[frame.code] += 1
                self._last_refusal = frame.message
                if frame.id is not None:
                    self._answer(frame.id, frame)
                elif not self.admitted.is_set():
                    if frame.code in _PASSING_REFUSALS:
                        raise ConnectionClosed(None, None)
                    raise self._turned_away()

    def _answer(self, command: protocol.CommandId, frame: protocol.Frame | None) -> None:
        if (answer := self._answers.pop(command, None)) and not answer.done():
            answer.set_result(frame)

    async def _send(self, frame: protocol.Frame) -> None:
        assert self._socket is not None
        with suppress(ConnectionClosed):  # `stay` finds out too, and sees to it.
            await self._socket.send(_encode(frame), text=True)

    def _turned_away(self) -> ParlourError:
        return ParlourError(f"The server turned a player away: {self._last_refusal}")
