"""The JSON routes for rooms and replays, and those for a host's monitoring."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.hosting.network import is_under_wsl
from parlour.node.metrics import REGISTRY
from parlour.replays.nights import night_page
from parlour.rooms.live.directory import unknown_room
from parlour.store.errors import StoreUnavailableError
from parlour.web.addresses import home_address, is_nearby, other_addresses, qr_code
from parlour.web.bodies import bearer, read_body, respond, respond_packed, while_wanted
from parlour.web.middleware import UNDER_PUBLIC_PATH
from parlour.web.protocol import Link, NetworkHelp, NewLink, NewRoom, RoomInfo
from parlour.web.site import Site
from parlour.words.notices import notices

_LONGEST_LINK = 512
"""A longer one is slow to draw, and too dense to scan from across a room."""


async def health(request: Request) -> Response:
    services = Site.of(request).directory.services
    if damage := services.database.damage:
        raise damage.with_traceback(None)
    if not services.heartbeat.healthy:
        raise StoreUnavailableError
    return respond({"status": "ok"})


async def metrics(request: Request) -> Response:
    # A proxy that refuses /games/metrics would pass /games/games/metrics, which leads here too.
    is_public = UNDER_PUBLIC_PATH in request.scope and "x-forwarded-for" in request.headers
    if is_public or Site.of(request).came_by_tunnel(request):
        raise RuleError("forbidden", "The metrics are not served at the public address.")
    return Response(generate_latest(REGISTRY), media_type=CONTENT_TYPE_LATEST)


async def create_room(request: Request) -> Response:
    site, body = Site.of(request), await read_body(request, NewRoom)
    site.doorman.new_rooms.take(request)
    room = await site.directory.create(body.game, body.options or {})
    site.doorman.vouch(request, room.code)
    return respond(RoomInfo(room.code, room.game, "lobby"))


async def find_room(request: Request) -> Response:
    async with Site.of(request).doorman.open(request, request.path_params["code"]) as room:
        if room.state.solo:
            raise unknown_room()
        state, match = room.state, room.state.match
        return respond(
            RoomInfo(room.code, match.game.kind, match.phase, state.locked, state.code_hidden)
        )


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
    draw = partial(site.directory.services.workshop.do, "links", partial(qr_code, url))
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


async def replay(request: Request) -> Response:
    return await _look_back(request, Site.of(request).replays.replay)


async def review(request: Request) -> Response:
    return await _look_back(request, Site.of(request).replays.review)


async def _look_back(
    request: Request, build: Callable[..., Coroutine[Any, Any, bytes]]
) -> Response:
    doorman = Site.of(request).doorman
    doorman.lookups.take(request)
    work = build(request.path_params["id"], bearer(request), partial(doorman.replays.take, request))
    return await respond_packed(request, await while_wanted(request, work))


async def night(request: Request) -> Response:
    site = Site.of(request)
    site.doorman.lookups.take(request)
    read = partial(night_page, night_id=request.path_params["id"])
    return respond(await site.directory.services.database.read(read))


async def licence_notices(_: Request) -> Response:
    return respond(notices())


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", metrics),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", find_room),
    Route("/api/links", create_link, methods=["POST"]),
    Route("/api/network", network_help),
    Route("/api/replays/{id}", replay),
    Route("/api/replays/{id}/review", review),
    Route("/api/nights/{id}", night),
    Route("/api/notices", licence_notices),
]
