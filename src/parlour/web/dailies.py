"""The JSON routes for the dailies. A device's id is a secret, so it is never in an address."""

from datetime import date

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.dailies.starting import start_go
from parlour.errors import RuleError
from parlour.games.dailies.model.puzzle import read_kind
from parlour.web.bodies import bearer, read_body, respond
from parlour.web.protocol import NewGo
from parlour.web.site import Site


async def dailies(request: Request) -> Response:
    name = request.query_params.get("name") or None
    return respond(await Site.of(request).standings.dailies(bearer(request), _date(request), name))


async def start(request: Request) -> Response:
    site, kind = Site.of(request), read_kind(request.path_params["kind"])
    body = await read_body(request, NewGo)
    site.doorman.allow_new_room(request)
    services = site.directory.services
    go = await start_go(services, site.puzzles, kind, body.name, body.device, body.date)
    site.doorman.vouch(request, go.code)
    return respond(go)


async def leaderboard(request: Request) -> Response:
    standings, kind = Site.of(request).standings, read_kind(request.path_params["kind"])
    return respond(await standings.leaderboard(kind, bearer(request), _date(request)))


async def history(request: Request) -> Response:
    standings, kind = Site.of(request).standings, read_kind(request.path_params["kind"])
    return respond(await standings.history(kind, bearer(request)))


def _date(request: Request) -> date | None:
    try:
        wanted: date | None = msgspec.convert(request.query_params.get("date"), date | None)
    except msgspec.ValidationError:
        raise RuleError("bad_date", "Write the date as year-month-day: 2026-03-31.") from None
    return wanted


ROUTES = [
    Route("/api/dailies", dailies),
    Route("/api/dailies/{kind}", start, methods=["POST"]),
    Route("/api/dailies/{kind}/leaderboard", leaderboard),
    Route("/api/dailies/{kind}/history", history),
]
