"""The address by which a phone can reach this server, and its QR code."""

from ipaddress import ip_address
from itertools import groupby
from urllib.parse import urlsplit

import segno
from starlette.datastructures import Headers

from parlour.hosting.network import look_around
from parlour.web.protocol import NetworkAddress, QrCode
from parlour.web.settings import Settings, is_page_address

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
QUIET_ZONE = 4
"""Modules of white around a QR code, as its standard asks."""


def home_address(settings: Settings, came_by: str | None = None) -> str | None:
    """The home page's address for a phone, ending in a slash, or None if there is none.

    It is the public URL, else the address that a screen `came_by`, else this machine's on the LAN.
    That may take a moment to find, so keep this off the event loop.
    """
    if settings.public_url:
        return settings.public_url.rstrip("/") + "/"
    if came_by and is_page_address(came_by) and not is_local(urlsplit(came_by).hostname or ""):
        return came_by.rstrip("/") + "/"
    host = look_around().best if settings.host in _EVERY_INTERFACE else settings.host
    return None if host is None or is_local(host) else _url(host, settings.port)


def local_address(settings: Settings) -> str:
    """The home page's address for a browser on this machine."""
    return _url("localhost" if settings.host in _EVERY_INTERFACE else settings.host, settings.port)


def other_addresses(settings: Settings) -> tuple[NetworkAddress, ...]:
    """Every address that a phone might be given, unless the host has said which it is to be."""
    if settings.public_url or settings.host not in _EVERY_INTERFACE:
        return ()
    return tuple(
        NetworkAddress(_url(ip, settings.port), interface, kind)
        for ip, interface, kind in look_around().addresses
    )


def is_own_origin(headers: Headers, settings: Settings) -> bool:
    """Whether a socket was opened by one of our own pages, or by no page at all."""
    origin = headers.get("origin")
    if origin is None:
        return True
    if not is_page_address(origin):
        return False
    page = urlsplit(origin.lower())
    ours = [headers.get("host"), headers.get("x-forwarded-host")]
    # A proxy often passes the host on without its port.
    if any(host and host.lower() in (page.netloc, page.hostname) for host in ours):
        return True
    return page[:2] == urlsplit((settings.public_url or "").lower())[:2]


def qr_code(text: str) -> QrCode:
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=QUIET_ZONE))
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return QrCode(size=len(rows), path="".join(runs))


def is_nearby(host: str) -> bool:
    """Whether an address is on this machine, or on a private network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return False


def is_local(host: str) -> bool:
    """Whether a name or an address leads only to the machine that uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
