"""The route that starts practice."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.games.registry import PRACTICES
from parlour.practice.starting import start_drill
from parlour.rooms.live.codes import new_token
from parlour.web.bodies import read_body, respond
from parlour.web.protocol import NewDrill
from parlour.web.site import Site


async def start(request: Request) -> Response:
    site = Site.of(request)
    if (practice := PRACTICES.get(request.path_params["kind"])) is None:
        kinds = ", ".join(PRACTICES)
        raise RuleError("unknown_drill", f"There is no such drill. Choose from {kinds}.")
    body = await read_body(request, NewDrill)
    site.doorman.new_rooms.take(request)
    device = body.device or new_token()
    drill = await start_drill(site.services, practice, device, body.options)
    site.doorman.vouch(request, drill.code)
    return respond(drill)


ROUTES = [Route("/api/drills/{kind}", start, methods=["POST"])]
