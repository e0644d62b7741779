"""One socket, from its opening to its close."""

import logging
import time

from msgspec import json
from starlette.datastructures import Address
from starlette.websockets import WebSocket
from websockets.frames import CloseCode as StandardCode

from parlour.errors import RuleError
from parlour.millis import MINUTE, SECOND
from parlour.node import metrics
from parlour.node.clock import Timer
from parlour.rooms.live.door import Door
from parlour.rooms.live.room import Room
from parlour.rooms.live.visit import Visit
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.codec import read_sent
from parlour.web import protocol
from parlour.web.addresses import is_own_origin
from parlour.web.limits import Bucket, too_fast
from parlour.web.pages import client_build
from parlour.web.problems import REFUSALS
from parlour.web.site import Site
from parlour.web.socket.handshake import accept
from parlour.web.socket.outbox import Outbox
from parlour.web.socket.transport import Transport

logger = logging.getLogger(__name__)

_JOIN_WITHIN = 2 * MINUTE
_FRAMES: json.Decoder[protocol.ClientFrame] = json.Decoder(protocol.ClientFrame)
_AIMS = json.Decoder(Aim)


async def serve_socket(socket: WebSocket, code: str) -> None:
    site = Site.of(socket)
    if not is_own_origin(socket.headers, site.settings):
        logger.warning("Refused a socket from another site's page. Is --public-url needed?")
        await socket.close()
        return
    transport = await accept(socket)
    try:
        room = await site.doorman.enter(socket, code)
    except REFUSALS as error:
        Outbox(transport).close(error)
    except BaseException:
        transport.close(StandardCode.INTERNAL_ERROR)
        raise
    else:
        transport.listen(Connection(site, socket.client, transport, room))


class Connection:
    """Reads a socket's frames, and deals with each in full before the next.

    It has a task only while it has something to do.
    """

    def __init__(
        self, site: Site, client: Address | None, transport: Transport, room: Room
    ) -> None:
        limits = site.settings.limits
        self.client = client
        self._site = site
        self._transport = transport
        self._outbox = Outbox(transport)
        self._visit = Visit(room, self._outbox, limits.watchers)
        self._clock = site.services.clock
        self._build = client_build()
        self._came_by_name = False
        self._allowance = Bucket(limits.messages_per_second, SECOND, limits.message_burst)
        self._inbox: list[bytes | None] = []
        """The first is being dealt with. None is the end of the socket."""
        self._idle_timer: Timer | None = self._clock.call_later(_JOIN_WITHIN, self._dismiss_if_idle)
        metrics.SOCKETS.inc()

    def receive(self, message: bytes) -> None:
        self._take(message)

    def lose(self) -> None:
        self._take(None)

    def _take(self, message: bytes | None) -> None:
        self._inbox.append(message)
        if len(self._inbox) == 1:
            self._site.services.tasks.start(self._work())
        else:
            self._transport.pause_reading()

    async def _work(self) -> None:
        while self._inbox:
            if (message := self._inbox[0]) is None:
                self._end()
            elif self._outbox.closing is None:
                await self._receive(message)
            del self._inbox[0]
        self._transport.resume_reading()

    def _end(self) -> None:
        metrics.SOCKETS.dec()
        self._stop_idle_timer()
        self._visit.leave()
        self._site.directory.leave(self._visit.room)
        if self._came_by_name:
            self._site.doorman.leavers.count(self)

    async def _receive(self, data: bytes) -> None:
        command_id = None
        try:
            allowed = self._allowance.take(self._clock.now())
            frame = read_sent("frame", _FRAMES, data)
            if isinstance(frame, protocol.CommandFrame):
                command_id = frame.id
            if not allowed:
                raise too_fast(self._site.settings.limits)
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
                shared = self._site.tunnel.sharing.address
                self._outbox.answer(protocol.PongFrame(self._clock.now(), self._build, shared))
            case protocol.WatchFrame() | protocol.JoinFrame():
                await self._enter(frame)

    async def _enter(self, frame: protocol.WatchFrame | protocol.JoinFrame) -> None:
        self._outbox.views.start_again(patching=protocol.PATCH in frame.features)
        if isinstance(frame, protocol.JoinFrame):
            await self._join(frame)
        else:
            await self._visit.watch()
        if self._visit.admitted:
            self._stop_idle_timer()

    async def _join(self, frame: protocol.JoinFrame) -> None:
        door = Door(self._visit, self._site.directory.probes, frame.device)
        if frame.token is not None and frame.give_up:
            await door.give_up(frame.token)
        elif frame.token is not None:
            await door.join_by_token(frame.token, ask=frame.ask)
        elif frame.move is not None:
            await door.join_by_move(frame.move)
        else:
            self._site.doorman.leavers.require(self)
            why_waiting = await door.join_by_name(frame.name or "", ask=frame.ask)
            self._came_by_name = True
            if why_waiting:
                self._outbox.answer(protocol.WaitingFrame(why_waiting))

    async def _command(self, frame: protocol.CommandFrame) -> None:
        audience = self._visit.room.audience
        started, seen = time.perf_counter(), audience.public
        own = read_sent("command", _AIMS, frame.command)
        await self._visit.command(frame.id, frame.command, _aim(frame, own))
        self._outbox.answer(protocol.AckFrame(frame.id))
        if audience.public.fields != seen.fields:  # The metrics must count no secret move.
            metrics.COMMANDS.observe(time.perf_counter() - started)

    def _stop_idle_timer(self) -> None:
        if self._idle_timer is not None:
            self._idle_timer.cancel()
            self._idle_timer = None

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
