"""The routes that tell a phone where the server is."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.hosting.network import is_under_wsl
from parlour.web.addresses import home_address, is_nearby, other_addresses, qr_code
from parlour.web.bodies import read_body, respond, while_wanted
from parlour.web.protocol import Link, NetworkHelp, NewLink
from parlour.web.site import Site

_LONGEST_LINK = 512
"""A longer one is slow to draw, and too dense to scan from across a room."""


async def create_link(request: Request) -> Response:
    site, body = Site.of(request), await read_body(request, NewLink)
    site.doorman.lookups.take(request)
    home = site.tunnel.sharing.address or await asyncio.to_thread(
        home_address, site.settings, body.base or str(request.base_url)
    )
    if home is None:
        return respond(Link(None, None, None))
    url = home + body.path.lstrip("/")
    if len(url.encode()) > _LONGEST_LINK:
        raise RuleError("too_large", f"A link may be at most {_LONGEST_LINK} bytes.")
    draw = partial(site.services.workshop.do, "links", partial(qr_code, url))
    drawing = site.qr_codes.get(url, draw, partial(site.doorman.links.take, request))
    return respond(Link(home, url, await while_wanted(request, drawing)))


async def network_help(request: Request) -> Response:
    site, client = Site.of(request), request.client
    site.doorman.lookups.take(request)
    reached_ago = site.arrivals.time_since_another(request)
    is_far = site.came_by_tunnel(request) or not (client and is_nearby(client.host))
    if is_far or site.tunnel.sharing.address:
        return respond(NetworkHelp((), reached_ago, wsl=False))
    addresses = await asyncio.to_thread(other_addresses, site.settings)
    return respond(NetworkHelp(addresses, reached_ago, bool(addresses) and is_under_wsl()))


ROUTES = [
    Route("/api/links", create_link, methods=["POST"]),
    Route("/api/network", network_help),
]
