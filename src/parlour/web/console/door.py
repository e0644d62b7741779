"""Who may use the console. Coming from loopback proves nothing, since proxies and tunnels do."""

from collections.abc import Awaitable, Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.console import secret
from parlour.errors import RuleError
from parlour.web.addresses import is_own_origin
from parlour.web.bodies import bearer
from parlour.web.site import Site


def owners_route(
    method: str, path: str, endpoint: Callable[[Request], Awaitable[Response]]
) -> Route:
    """A route under `/api/host/`. Nothing of a request's body is read without the secret."""

    async def guarded(request: Request) -> Response:
        await _require_owner(request)
        return await endpoint(request)

    return Route(f"/api/host/{path}", guarded, methods=[method])


async def _require_owner(request: Request) -> None:
    site = Site.of(request)
    if site.came_by_tunnel(request):
        raise RuleError("forbidden", "The console does not open at the address for friends.")
    if not is_own_origin(request.headers, site.settings):
        raise RuleError("forbidden", "The console answers only its own page.")
    opens = partial(secret.opens, offered=bearer(request))
    if not await site.services.database.read(opens):
        raise RuleError(
            "forbidden", "The console opens only by the link that the server prints when it starts."
        )
