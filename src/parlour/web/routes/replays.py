"""The routes for what has been played: replays, reviews and nights."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.replays.nights import night_page
from parlour.web.bodies import bearer, respond, respond_packed, while_wanted
from parlour.web.site import Site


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
    return respond(await site.services.database.read(read))


ROUTES = [
    Route("/api/replays/{id}", replay),
    Route("/api/replays/{id}/review", review),
    Route("/api/nights/{id}", night),
]
