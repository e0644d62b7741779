"""What is done to every request and response."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

UNDER_PUBLIC_PATH = "parlour.under_public_path"
"""In the scope of a request whose path began with the public URL's."""

_POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_SOCKET_PATH = re.compile("/ws/([^/]+)")


@dataclass(frozen=True, slots=True)
class SecurityHeaders:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                host = Headers(scope=scope).get("host", "")
                # Older browsers do not count a socket to the page's own host as 'self'.
                sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _POLICY + sockets
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "same-origin"
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)


@dataclass(frozen=True, slots=True)
class SubPath:
    """Serves under the public URL's path too, for a proxy that passes it on and does not cut it."""

    app: ASGIApp
    prefix: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, app = scope.get("path", ""), self.app
        if path == self.prefix and scope["type"] == "http":
            app = RedirectResponse(f"{self.prefix}/")
        elif path.startswith(f"{self.prefix}/"):
            scope = {**scope, "path": path.removeprefix(self.prefix), UNDER_PUBLIC_PATH: True}
        await app(scope, receive, send)


@dataclass(frozen=True, slots=True)
class RoomSockets:
    """Serves `/ws/CODE` ahead of the router, whose layers would each hold memory for its life."""

    app: ASGIApp
    serve: Callable[[WebSocket, str], Awaitable[None]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (path := _SOCKET_PATH.fullmatch(scope["path"])):
            await self.serve(WebSocket(scope, receive, send), path[1])
        else:
            await self.app(scope, receive, send)
