"""The routes that tell of the server itself: its health, its metrics and its licences."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.node.metrics import REGISTRY
from parlour.store.errors import StoreUnavailableError
from parlour.web.bodies import respond
from parlour.web.middleware import UNDER_PUBLIC_PATH
from parlour.web.site import Site
from parlour.words.notices import notices


async def health(request: Request) -> Response:
    services = Site.of(request).services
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


async def licence_notices(_: Request) -> Response:
    return respond(notices())


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", metrics),
    Route("/api/notices", licence_notices),
]
