"""Taking a port to listen on."""

import errno
import socket

from parlour.errors import ParlourError

BACKLOG = 2048
LOOPBACK = "127.0.0.1"

# Windows answers with its own "access denied" for the ports that Hyper-V keeps back.
_TAKEN = (errno.EADDRINUSE, 10013)


def listen(host: str, port: int, spares: int = 0) -> socket.socket:
    """Take the port, or else the first that is free of the next `spares`. Port 0 is any free one.

    Raises `ParlourError` with the cause if it cannot.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in range(port, port + spares + 1):
        try:
            if spares and host == "0.0.0.0":
                # macOS and Windows would let another program keep this port on localhost alone.
                socket.create_server((LOOPBACK, each)).close()
            return socket.create_server((host, each), family=family, backlog=BACKLOG)
        except OSError as error:
            if error.errno not in _TAKEN:
                cause = error.strerror
                raise ParlourError(f"Cannot listen on {host}, port {each}: {cause}.") from None
    raise ParlourError(f"Port {port} is in use. Choose another with --port.")
