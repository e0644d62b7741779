"""The JSON routes for a device's record. Each takes the device's secret as a bearer token."""

from functools import partial
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.records import erasing, joining, reading
from parlour.records.shapes import JoinCode
from parlour.rooms.live.codes import new_token
from parlour.rooms.model.people.keys import digest
from parlour.store.records import devices
from parlour.store.writer import LAST
from parlour.web.bodies import bearer, read_body, respond
from parlour.web.protocol import DeviceOffer, DeviceSecret, NameClaim
from parlour.web.routes.device_cookie import keep_secret, kept_secret, require_own_page
from parlour.web.site import Site

_Count = Annotated[int, msgspec.Meta(ge=0)]


async def keep_device(request: Request) -> Response:
    """Copy a secret into the cookie. A fresh one gives way to the secret that is there already."""
    require_own_page(request)
    offer, kept = await read_body(request, DeviceOffer), kept_secret(request)
    secret = offer.device
    if offer.fresh and kept and kept != secret:
        Site.of(request).doorman.records.take(request)
        await _merge(request, giver=digest(secret), heir=digest(kept))
        secret = kept
    return _become(request, secret)


async def record(request: Request) -> Response:
    device, services = _admit(request), Site.of(request).services
    if request.method == "DELETE":
        await erasing.erase(Site.of(request).directory, device)
        return _become(request, new_token())
    read = partial(reading.page, device=device, now=services.clock.now(), before=_before(request))
    return respond(await services.database.read(read))


async def download(request: Request) -> Response:
    device, services = _admit(request), Site.of(request).services
    read = partial(reading.download, device=device, now=services.clock.now())
    return respond(await services.database.read(read))


async def merge(request: Request) -> Response:
    """Hand this device's record to another, whose secret it has been sent."""
    device, heir = _admit(request), await read_body(request, DeviceSecret)
    await _merge(request, giver=device, heir=digest(heir.device))
    return respond(heir)


async def ask_to_join(request: Request) -> Response:
    device, services = _admit(request), Site.of(request).services
    claim, now = await read_body(request, NameClaim), services.clock.now()
    ask = partial(joining.ask, device=device, typed=claim.name, now=now, random=services.random)
    return respond(JoinCode(await services.database.write(ask)))


async def _merge(request: Request, giver: str, heir: str) -> None:
    hand_over = partial(devices.merge, giver=giver, heir=heir)
    await Site.of(request).services.database.write(hand_over, order=LAST)


def _become(request: Request, secret: str) -> Response:
    response = respond(DeviceSecret(secret))
    keep_secret(request, response, secret)
    return response


def _admit(request: Request) -> str:
    """The digest of the caller's device. Raises `RuleError` for none, or past the limit."""
    if not (secret := bearer(request)):
        raise RuleError("forbidden", "Send the device’s secret as `Authorization: Bearer DEVICE`.")
    Site.of(request).doorman.records.take(request)
    return digest(secret)


def _before(request: Request) -> int | None:
    try:
        given = request.query_params.get("before")
        return None if given is None else msgspec.convert(given, _Count, strict=False)
    except msgspec.ValidationError:
        raise RuleError("bad_request", "`before` is a whole number: a page’s `earlier`.") from None


ROUTES = [
    Route("/api/device", keep_device, methods=["POST"]),
    Route("/api/record", record, methods=["GET", "DELETE"]),
    Route("/api/record/download", download),
    Route("/api/record/merge", merge, methods=["POST"]),
    Route("/api/record/requests", ask_to_join, methods=["POST"]),
]
