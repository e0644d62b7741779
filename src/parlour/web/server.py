"""Run the application on a port."""

import errno
import socket

import uvicorn

from parlour.errors import ParlourError
from parlour.node.services import Services
from parlour.web.app import create_app
from parlour.web.settings import Settings
from parlour.web.socket.transport import Transport

_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """Take the port, or any free one for 0. Raises `ParlourError` with the cause if it cannot."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ParlourError(f"Port {port} is in use. Choose another with --port.") from None
        raise ParlourError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def create_server(settings: Settings, services: Services) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(settings, services),
        lifespan="on",
        backlog=_BACKLOG,
        ws=Transport,
        ws_max_size=settings.limits.message_bytes,
        ws_per_message_deflate=settings.compression,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_graceful_shutdown=10,
        server_header=False,
        # Addresses hold room codes and replay ids, which open doors, so requests are not logged.
        access_log=False,
        log_config=None,
        log_level="warning",
    )
    return uvicorn.Server(config)
