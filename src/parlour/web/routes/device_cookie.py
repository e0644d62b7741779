"""The cookie that outlasts a browser's storage, and holds a copy of its device's secret.

It opens nothing by itself. Its one use is to hand the secret back to a page of our own.
"""

from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import Response

from parlour.errors import RuleError
from parlour.millis import DAY, SECOND
from parlour.web.addresses import is_own_origin
from parlour.web.site import Site

_NAME = "parlour-device"
_LASTS = 400 * DAY
"""The longest that browsers allow."""


def require_own_page(request: Request) -> None:
    """Raise `RuleError` unless one of our pages sent this, or no page did.

    `SameSite` alone would let in a page on another port or subdomain. Such a page cannot send JSON
    without asking first, which the server never grants.
    """
    headers = request.headers
    if not (
        is_own_origin(headers, Site.of(request).settings)
        and headers.get("sec-fetch-site", "same-origin") == "same-origin"
        and headers.get("content-type", "").partition(";")[0].strip() == "application/json"
    ):
        raise RuleError("forbidden", "Only this server’s own pages may ask that, and as JSON.")


def kept_secret(request: Request) -> str:
    """The secret in the cookie, or "" if there is none."""
    return unquote(request.cookies.get(_NAME, ""))


def keep_secret(request: Request, response: Response, secret: str) -> None:
    """Only for a route directly under `api/`.

    With no path given, a browser scopes the cookie to that folder, under whatever sub-path it sees.
    """
    page = request.headers.get("origin") or str(request.url)
    response.set_cookie(
        _NAME,
        quote(secret, safe=""),
        max_age=_LASTS // SECOND,
        path=None,
        secure=page.startswith("https:"),
        httponly=True,
        samesite="strict",
    )
