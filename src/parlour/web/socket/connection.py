"""One socket, from its opening to its close."""

import logging
import time

from msgspec import json
from starlette.websockets import WebSocket

from parlour.errors import RuleError
from parlour.millis import MINUTE, SECOND
from parlour.node import metrics
from parlour.rooms.live.door import Door
from parlour.rooms.live.visit import Visit
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.codec import decoding
from parlour.web import protocol
from parlour.web.addresses import is_own_origin
from parlour.web.limits import Bucket
from parlour.web.pages import client_build
from parlour.web.problems import REFUSALS
from parlour.web.site import Site
from parlour.web.socket.outbox import Outbox
from parlour.web.socket.transport import EXTENSION, too_fast

logger = logging.getLogger(__name__)

_JOIN_WITHIN = 2 * MINUTE
_decode_frame = json.Decoder(protocol.ClientFrame).decode
_decode_aim = json.Decoder(Aim).decode


async def serve_socket(socket: WebSocket, code: str) -> None:
    site = Site.of(socket)
    if not is_own_origin(socket.headers, site.settings):
        logger.warning("Refused a socket from another site's page. Is --public-url needed?")
        await socket.close()
        return
    await socket.accept()
    outbox = Outbox(socket, socket.scope["extensions"][EXTENSION]["transport"])
    metrics.SOCKETS.inc()
    try:
        async with site.doorman.open(socket, code) as room:
            visit = Visit(room, outbox, site.settings.limits.watchers)
            await Connection(site, socket, outbox, visit).run()
    except REFUSALS as error:
        await outbox.turn_away(error)
    finally:
        metrics.SOCKETS.dec()
        outbox.stop()


class Connection:
    """Reads a socket's frames, and deals with each in full before the next."""

    def __init__(self, site: Site, socket: WebSocket, outbox: Outbox, visit: Visit) -> None:
        self._socket = socket
        self._outbox = outbox
        self._visit = visit
        self._clock = site.directory.services.clock
        self._probes = site.directory.probes
        self._build = client_build()
        self._tunnel = site.tunnel
        self._leavers = site.doorman.leavers
        self._came_by_name = False
        self._limits = site.settings.limits
        self._allowance = Bucket(
            self._limits.messages_per_second, SECOND, self._limits.message_burst
        )

    async def run(self) -> None:
        timer = self._clock.call_later(_JOIN_WITHIN, self._dismiss_if_idle)
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                if self._outbox.closing is None:
                    await self._receive(message.get("text") or message.get("bytes") or "")
        finally:
            timer.cancel()
            self._visit.leave()
            if self._came_by_name:
                self._leavers.count(self._socket)

    async def _receive(self, data: str | bytes) -> None:
        command_id = None
        try:
            allowed = self._allowance.take(self._clock.now())
            with decoding("frame"):
                frame: protocol.ClientFrame = _decode_frame(data)
            if isinstance(frame, protocol.CommandFrame):
                command_id = frame.id
            if not allowed:
                raise too_fast(self._limits)
            await self._handle(frame)
        except REFUSALS as error:
            self._outbox.refuse(error, command_id)
        except Exception:
            # A fault in one move has saved nothing, and need not cost the player their socket.
            logger.exception("Room %s failed to handle a frame", self._visit.room.id)
            self._outbox.refuse(RuleError("fault", "The server could not do that."), command_id)

    async def _handle(self, frame: protocol.ClientFrame) -> None:
        match frame:
            case protocol.DraftFrame():
                if answer := await self._visit.draft(frame.draft, _aim(frame, Aim())):
                    self._outbox.preview(*answer)
            case protocol.CommandFrame():
                await self._command(frame)
            case protocol.PingFrame():
                shared = self._tunnel.sharing.address
                self._outbox.answer(protocol.PongFrame(self._clock.now(), self._build, shared))
            case protocol.WatchFrame():
                self._outbox.views.start_again(patching=protocol.PATCH in frame.features)
                await self._visit.watch()
            case protocol.JoinFrame():
                self._outbox.views.start_again(patching=protocol.PATCH in frame.features)
                await self._join(frame)

    async def _join(self, frame: protocol.JoinFrame) -> None:
        door = Door(self._visit, self._probes, frame.device)
        if frame.token is not None and frame.give_up:
            await door.give_up(frame.token)
        elif frame.token is not None:
            await door.join_by_token(frame.token, ask=frame.ask)
        elif frame.move is not None:
            await door.join_by_move(frame.move)
        else:
            self._leavers.require(self._socket)
            why_waiting = await door.join_by_name(frame.name or "", ask=frame.ask)
            self._came_by_name = True
            if why_waiting:
                self._outbox.answer(protocol.WaitingFrame(why_waiting))

    async def _command(self, frame: protocol.CommandFrame) -> None:
        audience = self._visit.room.audience
        started, seen = time.perf_counter(), audience.public
        with decoding("command"):
            own = _decode_aim(frame.command)
        await self._visit.command(frame.id, frame.command, _aim(frame, own))
        self._outbox.answer(protocol.AckFrame(frame.id))
        if audience.public != seen:  # Anyone can read the metrics, so they count no secret move.
            metrics.COMMANDS.observe(time.perf_counter() - started)

    def _dismiss_if_idle(self) -> None:
        if not self._visit.admitted:
            self._outbox.dismiss(RuleError("never_joined", "Send a join or a watch frame first."))


def _aim(frame: protocol.CommandFrame | protocol.DraftFrame, own: Aim) -> Aim:
    """What a frame says of its moment, and where it is silent, what its contents say."""
    return Aim(
        match=own.match if frame.match is None else frame.match,
        round=own.round if frame.round is None else frame.round,
        stage=own.stage if frame.stage is None else frame.stage,
    )
