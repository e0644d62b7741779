"""The client: one page for every address that a person might open, and its files."""

import hashlib
import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from parlour.errors import ParlourError, RuleError
from parlour.web.site import Site

_STATIC = Path(__file__).parent / "static"
_INDEX = _STATIC / "index.html"
_PAGES = frozenset({"", "join", "tv", "replay", "night", "record", "about", "daily", "practice"})

# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class Client(StaticFiles):
    def __init__(self) -> None:
        if not _INDEX.is_file():
            raise ParlourError("The client has not been built. Run scripts/build.")
        super().__init__(directory=_STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        address: str = scope["path"]
        section = address.split("/")[1]
        if section == "api":
            raise RuleError("unknown_route", "There is no such route.")
        visitor = HTTPConnection(scope)
        site = Site.of(visitor)
        if section in _PAGES or (section == "host" and not site.came_by_tunnel(visitor)):
            site.arrivals.note(visitor)
            return _page(address, 200)
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or section == "assets":
                raise
            return _page(address, 404)
        if section == "assets":  # Their names change with their contents.
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def client_build() -> str:
    """Tells one build of the client from another, so that an open page can learn that it is old."""
    try:
        return _build_of(_INDEX.read_text(encoding="utf-8"))
    except FileNotFoundError:  # It is being built again just now.
        return ""


def _build_of(page: str) -> str:
    # The page names the scripts and styles, whose names change with their contents.
    return hashlib.sha256(page.encode()).hexdigest()[:12]


def _page(address: str, status: int) -> Response:
    # A relative base finds the home page under any sub-path, with no setting to get wrong.
    base = "../" * (address.count("/") - 1) or "./"
    page = _INDEX.read_text(encoding="utf-8")
    head = f'<meta name="build" content="{_build_of(page)}"><base href="{base}"'
    page = page.replace('<base href="./"', head)
    return HTMLResponse(page, status, {"Cache-Control": "no-cache"})
