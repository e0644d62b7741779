"""Run the application on sockets that are already listening."""

import socket
from collections.abc import Callable

import uvicorn

from parlour.hosting.ports import BACKLOG
from parlour.hosting.tunnel import Tunnel
from parlour.node.services import Services
from parlour.web.app import create_app
from parlour.web.settings import Settings
from parlour.web.socket.handshake import Handshake, Upgrading


class Server(uvicorn.Server):
    """`run` raises `StoreUnavailableError` if nothing can be saved, and otherwise calls `ready`."""

    def __init__(
        self, settings: Settings, services: Services, tunnel: Tunnel, ready: Callable[[], None]
    ) -> None:
        config = uvicorn.Config(
            create_app(settings, services, tunnel),
            loop="parlour.hosting.loop:new_loop",
            lifespan="on",
            backlog=BACKLOG,
            http=Upgrading,
            ws=Handshake,
            ws_max_size=settings.limits.message_bytes,
            ws_per_message_deflate=settings.compression,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=10,
            server_header=False,
            # Addresses hold room codes and replay ids, which open doors, so none is logged.
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        super().__init__(config)
        self._services, self._tunnel, self._ready = services, tunnel, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._services.heartbeat.beat()
        self._ready()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self._tunnel.stop()

    def stop(self) -> None:
        self.should_exit = True
