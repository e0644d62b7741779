"""What a golden database shows, through the same code that a player's screens come from."""

import json
from functools import partial

import msgspec

from parlour.games.registry import GAMES
from parlour.rooms.dailies.puzzles import Puzzles
from parlour.rooms.dailies.standings import Standings
from parlour.rooms.events import AnyRoomEvent
from parlour.rooms.replays import Replays
from parlour.store import dictionaries
from parlour.store.backup import restore_from
from parlour.store.database import Database
from tests.support.node import FakeClock, Node

DEVICE = "the-golden-device"

# What happened in a game, as opposed to wording and prices, which a release may change.
_FACTS = (
    *("phase", "players", "host", "dictionary", "replay", "options", "winner", "scores", "sheets"),
    *("racks", "guesses_left", "lineup", "round", "standings", "answer"),
)


async def observe(file, keys, empty_url):
    with Database(empty_url) as database:
        restore_from(file, database)
    async with Node(empty_url, FakeClock(keys["time"])) as node:
        standings = Standings(node.services, Puzzles(node.services))
        pinned = node.services.lexicons.current
        shown = {
            "seats": [_facts((await node.join(c, token=t)).view) for c, t in keys["seats"]],
            "replays": [await _replay(node, *key) for key in keys["replays"]],
            "leaderboard": await standings.leaderboard("dabble", DEVICE),
            "history": await standings.history("dabble", DEVICE),
            "dictionary": pinned.name,
            "words": " ".join(node.database.run(partial(dictionaries.words, dictionary=pinned.id))),
        }
    return json.loads(msgspec.json.encode(shown))


def event_fields():
    """For each stored type, whether each of its fields is required."""
    unions = {kind: game.types.event for kind, game in GAMES.items()} | {"room": AnyRoomEvent}
    fields = {}

    def walk(path, info):
        if isinstance(info, msgspec.inspect.StructType):
            path = f"{path}/{info.tag or ''}"
            fields[path] = {field.encode_name: field.required for field in info.fields}
            for field in info.fields:
                walk(f"{path}.{field.encode_name}", field.type)
        for name in ("types", "item_types"):
            for inner in getattr(info, name, ()):
                walk(path, inner)
        for name in ("type", "item_type", "value_type"):
            if hasattr(info, name):
                walk(path, getattr(info, name))

    for kind, union in unions.items():
        walk(kind, msgspec.inspect.type_info(union))
    return fields


async def _replay(node, replay_id, token):
    replays = Replays(node.directory)
    replay = json.loads(await replays.replay(await replays.history(replay_id, token)))
    ending = {}
    for change in replay["changes"]:
        ending |= change["public"]
    return {"duration": replay["duration"], "drafts": replay["drafts"], "ending": _facts(ending)}


def _facts(view):
    return {name: view[name] for name in _FACTS if name in view}
