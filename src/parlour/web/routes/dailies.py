"""The JSON routes for the dailies. A device's id is a secret, so it is never in an address."""

from datetime import date

import msgspec
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.dailies.shapes import StartedGo
from parlour.dailies.standings import Standings
from parlour.dailies.starting import start_go
from parlour.errors import RuleError
from parlour.games.daily import AnyDaily
from parlour.rooms.live.codes import new_token
from parlour.web.bodies import bearer, read_body, respond
from parlour.web.protocol import NewGo
from parlour.web.site import Site


async def dailies(request: Request) -> Response:
    name = request.query_params.get("name") or None
    return respond(await _standings(request).dailies(bearer(request), _date(request), name))


async def start(request: Request) -> Response:
    site, daily = Site.of(request), _daily(request)
    body = await read_body(request, NewGo)
    site.doorman.new_rooms.take(request)
    device = body.device or new_token()
    go = await start_go(
        site.services,
        site.puzzles,
        daily,
        typed_name=body.name,
        device=device,
        wanted=body.date,
        resume=body.resume,
    )
    site.doorman.vouch(request, go.code)
    return respond(StartedGo(**asdict(await site.standings.own_go(go, device)), device=device))


async def leaderboard(request: Request) -> Response:
    standings = _standings(request)
    return respond(await standings.leaderboard(_daily(request), bearer(request), _date(request)))


async def history(request: Request) -> Response:
    return respond(await _standings(request).history(_daily(request), bearer(request)))


async def replayed(request: Request) -> Response:
    return respond(await _standings(request).replayed(request.path_params["id"]))


def _standings(request: Request) -> Standings:
    site = Site.of(request)
    site.doorman.lookups.take(request)
    return site.standings


def _daily(request: Request) -> AnyDaily:
    return Site.of(request).puzzles.daily(request.path_params["kind"])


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
    Route("/api/replays/{id}/daily", replayed),
]
