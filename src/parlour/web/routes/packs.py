"""The routes for word packs. A list is too long for a socket's frame, and may be a file."""

from contextlib import AbstractAsyncContextManager
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.errors import RuleError
from parlour.rooms.live.room import Room
from parlour.rooms.model.names import clean_name
from parlour.rooms.model.own_words import choose_pack, require_host_key
from parlour.rooms.model.people.keys import digest
from parlour.rooms.model.state import Pack
from parlour.web.bodies import bearer, read_bytes, respond
from parlour.web.protocol import PackPreview, PackUsage
from parlour.web.site import Site
from parlour.words.importing import packs
from parlour.words.importing.apart import read_apart
from parlour.words.importing.source import Source, WordListError
from parlour.words.packs import shipped_packs

_UNUSABLE_SHOWN = 100


async def list_packs(_: Request) -> Response:
    return respond(shipped_packs())


async def preview_pack(request: Request) -> Response:
    async with _room(request) as room:
        return respond(await _read(request, room))


async def set_pack(request: Request) -> Response:
    async with _room(request) as room:
        preview = await _read(request, room)
        if preview.problem:
            raise RuleError("bad_pack", preview.problem)
        name = clean_name(request.query_params.get("name", "").strip() or "Our words")
        pack = Pack(name, preview.words)
        await room.change(partial(choose_pack, key=digest(bearer(request)), pack=pack))
        return respond(preview)


async def remove_pack(request: Request) -> Response:
    async with _room(request) as room:
        await room.change(partial(choose_pack, key=digest(bearer(request)), pack=None))
        return respond({})


def _room(request: Request) -> AbstractAsyncContextManager[Room]:
    return Site.of(request).doorman.open(request, request.path_params["code"])


async def _read(request: Request, room: Room) -> PackPreview:
    site = Site.of(request)
    await room.refresh()
    require_host_key(room.state, digest(bearer(request)))
    site.doorman.packs.take(request)
    too_large = RuleError("too_large", "That is too large: a word pack may be at most 1 MiB.")
    source = Source("That list", await read_bytes(request, packs.MAX_BYTES, too_large))
    read = partial(packs.read_pack, banned=(await room.begin()).lexicon.banned)
    try:
        found = await room.services.workshop.do("files", partial(read_apart, read, source))
    except WordListError as error:
        raise RuleError("bad_pack", str(error)) from None
    count, fewest = len(found.words), packs.FEWEST_WORDS
    return PackPreview(
        words=found.words,
        unusable=found.unusable[:_UNUSABLE_SHOWN],
        unusable_count=len(found.unusable),
        uses=tuple(
            PackUsage(use, sum(map(use.suits, found.words)))
            for game in site.directory.games.values()
            if game.offered
            for use in game.pack_uses
        ),
        problem=None
        if count >= fewest
        else f"A word pack needs at least {fewest} words that can be used, and this has {count}.",
    )


ROUTES = [
    Route("/api/packs", list_packs),
    Route("/api/rooms/{code}/pack/preview", preview_pack, methods=["POST"]),
    Route("/api/rooms/{code}/pack", set_pack, methods=["PUT"]),
    Route("/api/rooms/{code}/pack", remove_pack, methods=["DELETE"]),
]
