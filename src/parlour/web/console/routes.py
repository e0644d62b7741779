"""The console's routes. Each that changes something answers with how things then stand."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from parlour.console import names, rooms, words
from parlour.console.uploads import Upload, read_upload
from parlour.errors import ParlourError, RuleError
from parlour.node.services import Services
from parlour.records import joining
from parlour.store import dictionaries, settings
from parlour.store.backup import back_up
from parlour.web.bodies import read_body, read_bytes, respond
from parlour.web.console import shapes
from parlour.web.console.door import owners_route
from parlour.web.problems import REFUSALS
from parlour.web.site import Site
from parlour.words.importing.apart import read_apart
from parlour.words.importing.reading import MAX_BYTES
from parlour.words.importing.source import Source, WordListError, too_large

_RULINGS = {"allow": True, "ban": False, "forget": None}


async def server_state(request: Request) -> Response:
    family = await _services(request).database.read(partial(settings.read, name="family"))
    return respond(shapes.ServerState(bool(family), Site.of(request).tunnel.sharing))


async def set_family(request: Request) -> Response:
    value = "on" if (await read_body(request, shapes.Toggle)).on else ""
    await _services(request).database.write(partial(settings.change, name="family", value=value))
    return await server_state(request)


async def set_sharing(request: Request) -> Response:
    tunnel = Site.of(request).tunnel
    if (await read_body(request, shapes.Toggle)).on:
        tunnel.start()
    else:
        await tunnel.stop()
    return await server_state(request)


async def list_rooms(request: Request) -> Response:
    return respond(await rooms.open_rooms(Site.of(request).directory))


async def close_room(request: Request) -> Response:
    await rooms.close_room(Site.of(request).directory, request.path_params["code"])
    return await list_rooms(request)


async def list_names(request: Request) -> Response:
    search = partial(names.search, part=request.query_params.get("search", ""))
    return respond(await _services(request).database.read(search))


async def rename(request: Request) -> Response:
    body = await read_body(request, shapes.Renaming)
    await _services(request).database.write(partial(names.rename, name=body.name, typed=body.to))
    return await list_names(request)


async def remove_name(request: Request) -> Response:
    body = await read_body(request, shapes.NameChosen)
    await _services(request).database.write(partial(names.remove, name=body.name))
    return await list_names(request)


async def release_name(request: Request) -> Response:
    body = await read_body(request, shapes.NameChosen)
    await _services(request).database.write(partial(names.release, name=body.name))
    return await list_names(request)


async def list_requests(request: Request) -> Response:
    services = _services(request)
    waiting = await services.database.read(partial(joining.waiting, now=services.clock.now()))
    return respond(shapes.JoinRequests(tuple(waiting)))


async def settle_request(request: Request) -> Response:
    services, code = _services(request), request.path_params["code"]
    settle = joining.refuse if request.method == "DELETE" else joining.join
    await services.database.write(partial(settle, code=code, now=services.clock.now()))
    return await list_requests(request)


async def dictionary(request: Request) -> Response:
    services = _services(request)
    await services.lexicons.refresh()
    lexicon = await services.lexicons.load(services.lexicons.current)
    return respond(await services.database.read(partial(words.describe, lexicon=lexicon)))


async def preview_list(request: Request) -> Response:
    return respond((await _read_list(request)).preview)


async def import_list(request: Request) -> Response:
    upload = await _read_list(request)
    use = partial(dictionaries.use_listing, name=upload.preview.name, listed=upload.listing)
    services = _services(request)
    # It has a transaction of its own, since every move would wait behind it in the writer's.
    await services.workshop.do("files", partial(services.database.run, use))
    return await dictionary(request)


async def reset_dictionary(request: Request) -> Response:
    await _services(request).database.write(dictionaries.use_standard)
    return await dictionary(request)


async def rule(request: Request) -> Response:
    body = await read_body(request, shapes.Ruling)
    changes = words.read_rulings(body.words, _RULINGS[body.ruling])
    await _services(request).database.write(partial(dictionaries.rule, changes=changes))
    return await dictionary(request)


async def backup(request: Request) -> Response:
    services, folder = _services(request), TemporaryDirectory()
    today = datetime.fromtimestamp(services.clock.now() / 1000, UTC).astimezone().date()
    file = Path(folder.name, f"word-parlour-{today}.db")
    try:
        await services.workshop.do("files", partial(back_up, services.database, file))
    except ParlourError as error:
        folder.cleanup()
        raise (
            error if isinstance(error, REFUSALS) else RuleError("no_backup", str(error))
        ) from None
    return FileResponse(
        file,
        headers={"Cache-Control": "no-store"},
        media_type="application/vnd.sqlite3",
        filename=file.name,
        background=BackgroundTask(folder.cleanup),
    )


async def _read_list(request: Request) -> Upload:
    query = request.query_params
    file = Source(query.get("file", "")[:100] or "That file", b"")
    over = RuleError("too_large", str(too_large(file, MAX_BYTES)))
    file = file._replace(content=await read_bytes(request, MAX_BYTES, over))
    name = query.get("name") or PurePath(query.get("file", "")).stem
    read = partial(read_upload, typed_name=name)
    try:
        return await _services(request).workshop.do("files", partial(read_apart, read, file))
    except WordListError as error:
        raise RuleError("bad_list", str(error)) from None


def _services(request: Request) -> Services:
    return Site.of(request).services


ROUTES = [
    owners_route("GET", "server", server_state),
    owners_route("PUT", "family", set_family),
    owners_route("PUT", "sharing", set_sharing),
    owners_route("GET", "rooms", list_rooms),
    owners_route("DELETE", "rooms/{code}", close_room),
    owners_route("GET", "names", list_names),
    owners_route("POST", "names/rename", rename),
    owners_route("POST", "names/remove", remove_name),
    owners_route("POST", "names/release", release_name),
    owners_route("GET", "requests", list_requests),
    owners_route("POST", "requests/{code}", settle_request),
    owners_route("DELETE", "requests/{code}", settle_request),
    owners_route("GET", "dictionary", dictionary),
    owners_route("PUT", "dictionary", import_list),
    owners_route("DELETE", "dictionary", reset_dictionary),
    owners_route("POST", "dictionary/preview", preview_list),
    owners_route("POST", "dictionary/rulings", rule),
    owners_route("GET", "backup", backup),
]
