"""The JSON bodies of requests and responses."""

import asyncio
import gzip
from collections.abc import Coroutine
from typing import Any, TypeVar

from msgspec import json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from parlour.errors import RuleError
from parlour.rooms.model.codec import read_sent
from parlour.web.limits import too_large
from parlour.web.site import Site

T = TypeVar("T")

_LARGE_BYTES = 2**20
"""Joining more than this is slow, and is the one way of copying that frees the interpreter."""


async def read_body(request: Request, kind: type[T]) -> T:
    """Raises `RuleError` if the body is over the limit, or is not JSON of this type."""
    limits = Site.of(request).settings.limits
    body = await read_bytes(request, limits.message_bytes, too_large(limits))
    return read_sent("request", json.Decoder(kind), body)


async def read_bytes(request: Request, most: int, too_many: RuleError) -> bytes:
    """Raises `too_many` as soon as the body passes `most`, and `RuleError` if it is cut short."""
    chunks, size = [], 0
    try:
        async for chunk in request.stream():
            chunks.append(chunk)
            if (size := size + len(chunk)) > most:
                raise too_many
    except ClientDisconnect:
        raise _cut_short() from None
    return await asyncio.to_thread(b"".join, chunks) if size > _LARGE_BYTES else b"".join(chunks)


async def while_wanted(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Do `work`, or raise `RuleError` if the client goes first. Read any body before this."""

    async def until_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(until_gone())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise _cut_short()
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def _cut_short() -> RuleError:
    return RuleError("bad_request", "The request was cut short.")


def bearer(request: Request) -> str:
    """The secret in the `Authorization` header, or "" if there is none."""
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def respond(body: object, status: int = 200) -> Response:
    """Send a value as JSON. Bytes are taken to be JSON already."""
    content = body if isinstance(body, bytes) else json.encode(body)
    return Response(content, status, {"Cache-Control": "no-store"}, "application/json")


async def respond_packed(request: Request, packed: bytes) -> Response:
    """Send JSON that is gzipped already, unpacking it only for a client that needs that."""
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return respond(await asyncio.to_thread(gzip.decompress, packed))
    response = respond(packed)
    response.headers.update({"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
    return response
