"""What a database shows: through sockets and routes, and entry by entry from its logs."""

from functools import partial

from msgspec import json
from sqlalchemy import select

from parlour.games.registry import DAILIES, GAMES
from parlour.rooms.model.codec import fold
from parlour.rooms.model.projection import Projection, private_view
from parlour.rooms.model.state import RoomState
from parlour.store import dictionaries, tables
from parlour.store.rooms import log

DEVICE = "the-golden-device"


def logs(node):
    """Each room's first game and its entries, by its id."""
    rooms = select(tables.rooms.c.id, tables.rooms.c.game)
    return {
        room: (game, node.database.run(partial(log.read, room=room)))
        for room, game in node.database.run(lambda connection: connection.execute(rooms).all())
    }


def states_along(kind, entries):
    """Each entry of a room's whole log, with the state after it."""
    state = RoomState.new(GAMES[kind])
    for entry in entries:
        state = fold(state, entry.events, entry.at, GAMES)
        yield entry, state


def screens_along(kind, entries):
    """What every screen of a room showed after each entry, in the form of a replay's changes."""
    before = {}
    for entry, state in states_along(kind, entries):
        public = json.decode(Projection(state, code="").public.encoded)
        private = {
            member.id: private_view(state, member.id) or {} for member in state.table.members
        }
        yield {
            "at": entry.seq,
            "public": {name: new for name, new in public.items() if before.get(name, ...) != new},
            "private": json.decode(json.encode(private)),
        }
        before = public


async def replay(node, replay_id, token):
    """A replay, with its review. Corpora before format 5 recorded only the guesses reviewed."""
    shown = await node.get(f"/api/replays/{replay_id}", token)
    if GAMES[shown["game"]].review:
        review = await node.get(f"/api/replays/{replay_id}/review", token)
        shown["reviewed"] = [[each["sheet"], each["word"]] for each in review["guesses"]]
        shown["review"] = review
    return shown


async def dailies(node):
    boards = [
        f"/api/dailies/{kind}/{page}" for kind in DAILIES for page in ("leaderboard", "history")
    ]
    shown = {path: await node.get(path, DEVICE) for path in ("/api/dailies", *boards)}
    # Goes that began in the same millisecond come in no set order.
    for listing in "unfinished", "more_unfinished":
        shown["/api/dailies"][listing].sort(key=lambda go: go["code"])
    return shown


def word_list(node):
    current = node.services.lexicons.current
    words = node.database.run(partial(dictionaries.read, dictionary=current)).words
    return {"dictionary": current.name, "words": " ".join(words)}


async def rejoin(node, room):
    """A phone for each of a recorded room's tokens."""
    return [await node.join(room["code"], token=token) for token in room["tokens"]]


async def make_next_moves(phones, room):
    """Send what the room's players were about to, and return their views. None draws on chance."""
    for seat, command_id, command in room["next"]:
        fields = {name: value for name, value in command.items() if name != "type"}
        await phones[seat].do(command["type"], command_id, **fields)
    return [phone.view for phone in phones]
