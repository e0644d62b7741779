"""The routes that open a room, and find one by its code."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.rooms.live.directory import unknown_room
from parlour.web.bodies import read_body, respond
from parlour.web.protocol import NewRoom, RoomInfo
from parlour.web.site import Site


async def create_room(request: Request) -> Response:
    site, body = Site.of(request), await read_body(request, NewRoom)
    site.doorman.new_rooms.take(request)
    room = await site.directory.create(body.game, body.options or {})
    site.doorman.vouch(request, room.code)
    return respond(RoomInfo(room.code, room.game, "lobby"))


async def find_room(request: Request) -> Response:
    async with Site.of(request).doorman.open(request, request.path_params["code"]) as room:
        if room.state.solo:
            raise unknown_room()
        state, match = room.state, room.state.match
        return respond(
            RoomInfo(room.code, match.game.kind, match.phase, state.locked, state.code_hidden)
        )


ROUTES = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", find_room),
]
