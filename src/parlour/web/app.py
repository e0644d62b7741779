"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.games.registry import GAMES
from parlour.hosting.awake import stay_awake
from parlour.hosting.tunnel import Tunnel
from parlour.millis import DAY
from parlour.node.services import Services
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.upkeep import Upkeep
from parlour.web import thinker
from parlour.web.bodies import respond
from parlour.web.console import routes as console
from parlour.web.interpreter import collect_only_on_growth
from parlour.web.middleware import RoomSockets, SecurityHeaders, SubPath
from parlour.web.pages import Client
from parlour.web.problems import REFUSALS, problem, status
from parlour.web.routes import about, dailies, drills, links, packs, records, replays, rooms
from parlour.web.settings import Settings
from parlour.web.site import Site
from parlour.web.socket.connection import serve_socket


def create_app(settings: Settings, services: Services, tunnel: Tunnel | None = None) -> Starlette:
    """Raises `ParlourError` if the client has not been built."""
    directory = Directory(GAMES, services)
    days, client = settings.keep_replays_days, Client()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, object]]:
        await client.check_config()  # Or the first page would hold up every table with its imports.
        async with Upkeep(directory, None if days is None else days * DAY).running():
            services.tasks.start(collect_only_on_growth())
            services.tasks.start(services.thinkers.hire_when_busy(thinker.__name__))
            services.tasks.start(stay_awake(lambda: directory.is_match_running))
            yield {"site": Site(settings, directory, tunnel), "limits": settings.limits}

    middleware = [Middleware(SecurityHeaders)]
    if prefix := unquote(urlsplit(settings.public_url or "").path).rstrip("/"):
        middleware.append(Middleware(SubPath, prefix))
    middleware += Middleware(RoomSockets, serve_socket), Middleware(GZipMiddleware, compresslevel=5)
    return Starlette(
        routes=[
            *about.ROUTES,
            *rooms.ROUTES,
            *links.ROUTES,
            *replays.ROUTES,
            *dailies.ROUTES,
            *drills.ROUTES,
            *packs.ROUTES,
            *records.ROUTES,
            *console.ROUTES,
            Route("/{path:path}", client, methods=["GET"]),
        ],
        middleware=middleware,
        exception_handlers={**dict.fromkeys(REFUSALS, _refuse), 405: _refuse_method},
        lifespan=lifespan,
    )


async def _refuse(_: Request, error: Exception) -> Response:
    refusal = problem(error)
    return respond(refusal, status(refusal))


async def _refuse_method(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = await _refuse(request, RuleError("bad_method", "That route takes another method."))
    response.headers.update(error.headers or {})
    return response
