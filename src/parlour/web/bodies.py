"""The JSON bodies of requests and responses."""

from typing import TypeVar

from msgspec import json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from parlour.errors import RuleError
from parlour.rooms.model.codec import decoding
from parlour.web.site import Site
from parlour.web.socket.transport import too_large

T = TypeVar("T")


async def read_body(request: Request, kind: type[T]) -> T:
    """Raises `RuleError` if the body is over the limit, or is not JSON of this type."""
    limits = Site.of(request).settings.limits
    body = await read_bytes(request, limits.message_bytes, too_large(limits))
    with decoding("request"):
        return json.decode(body, type=kind)


async def read_bytes(request: Request, most: int, too_many: RuleError) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_many
    except ClientDisconnect:
        raise RuleError("bad_request", "The request was cut short.") from None
    return bytes(body)


def bearer(request: Request) -> str:
    """The secret in the `Authorization` header, or "" if there is none."""
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def respond(body: object, status: int = 200) -> Response:
    """Send a value as JSON. Bytes are taken to be JSON already."""
    content = body if isinstance(body, bytes) else json.encode(body)
    return Response(content, status, {"Cache-Control": "no-store"}, "application/json")
