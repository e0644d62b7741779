"""The address by which a phone can reach this server, and its QR code."""

from ipaddress import IPv4Address, ip_address
from itertools import groupby
from urllib.parse import urlsplit

import ifaddr
import segno
from starlette.datastructures import Headers

from parlour.web.protocol import QrCode
from parlour.web.settings import Settings, is_page_address

# Adapters that lead to containers, virtual machines and tunnels, where no phone is.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v", "virtual")
_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_QUIET_ZONE = 2


def home_address(settings: Settings, came_by: str | None = None) -> str | None:
    """The home page's address for a phone, ending in a slash, or None if there is none.

    It is the public URL, else the address that a screen `came_by`, else this machine's on the LAN.
    """
    if settings.public_url:
        return settings.public_url.rstrip("/") + "/"
    if came_by and is_page_address(came_by) and not _is_local(urlsplit(came_by).hostname or ""):
        return came_by.rstrip("/") + "/"
    host = lan_address() if settings.host in _EVERY_INTERFACE else settings.host
    return None if host is None or _is_local(host) else _url(host, settings.port)


def local_address(settings: Settings) -> str:
    """The home page's address for a browser on this machine."""
    return _url("localhost" if settings.host in _EVERY_INTERFACE else settings.host, settings.port)


def lan_address() -> str | None:
    """This machine's likeliest address on a home network. It sends nothing to find out."""
    candidates = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [a for a in candidates if not (a.is_loopback or a.is_link_local)]
    best = min(usable, key=lambda a: (a.packed[:2] != b"\xc0\xa8", not a.is_private), default=None)
    return None if best is None else str(best)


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
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE))
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return QrCode(size=len(rows), path="".join(runs))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
