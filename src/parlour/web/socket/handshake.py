"""Opening a socket. uvicorn and the middleware see to that, and then let go of it.

ASGI offers no ping and no way to cut off a flood. It would also keep a task, and a frame of every
middleware, for as long as each socket lasts, which is more memory than a room's whole game.
"""

import asyncio
from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from parlour.web.socket.transport import Transport

EXTENSION = "parlour.transport"


async def accept(socket: WebSocket) -> Transport:
    """Accept a socket and take it over, so that it stays open when the application returns."""
    await socket.accept()
    take_over: Callable[[], Transport] = socket.scope["extensions"].pop(EXTENSION)["take_over"]
    return take_over()


class Upgrading(HttpToolsProtocol):
    """uvicorn's HTTP protocol, which would leave 4 KB of cyclic garbage for every socket."""

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser


class Handshake(WebSocketsSansIOProtocol):
    """uvicorn's socket protocol, for as far as the answer to the opening request."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.transport.pause_reading()
            self.scope["extensions"][EXTENSION] = {"take_over": self._hand_over}

    def _hand_over(self) -> Transport:
        self.connections.discard(self)
        self.stop_keepalive()
        self.conn.parser.close()  # It is part of a cycle.
        stream, self.transport = self.transport, _HandedOver()
        return Transport(stream, self.conn.extensions, self.app_state["limits"], self.connections)


class _HandedOver(asyncio.Transport):
    def close(self) -> None:
        """uvicorn calls this when the application returns."""
