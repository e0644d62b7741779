"""Rooms hold matches of any game, and each finished match has a stored result.

No log is rewritten. The results of format 1's games are worked out here from its JSON alone, so
that no later change to the rules or their types can alter them.
"""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeAlias

from alembic import op
from sqlalchemy import BigInteger, Column, Connection, Integer, Text, insert, text

revision = "2"
down_revision = "1"

Json: TypeAlias = dict[str, Any]


def upgrade() -> None:
    for table in ("rooms", "replays"):
        op.add_column(table, Column("match_seq", Integer, nullable=False, server_default="1"))
    op.create_table(
        "event_types", Column("game", Text, primary_key=True), Column("tag", Text, primary_key=True)
    )
    results = op.create_table(
        "results",
        Column("room", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("game", Text, nullable=False),
        Column("replay", Text, nullable=False),
        Column("ended_at", BigInteger, nullable=False),
        Column("placings", Text, nullable=False),
    )
    connection = op.get_bind()
    for room, game in connection.execute(text("SELECT id, game FROM rooms")).all():
        if rows := list(_results(connection, room, game)):
            connection.execute(insert(results), rows)


def _results(connection: Connection, room: str, game: str) -> Iterator[Json]:
    log = text("SELECT at, events FROM entries WHERE room = :room ORDER BY seq")
    reader = _READERS[game]()
    for at, events in connection.execute(log, {"room": room}).all():
        for event in json.loads(events):
            reader.read(event)
            if event["type"] == "room.replay_saved":
                yield {
                    "room": room,
                    "number": reader.number,
                    "game": game,
                    "replay": event["id"],
                    "ended_at": at,
                    "placings": json.dumps(sorted(reader.placings(), key=lambda p: p["rank"])),
                }


class _Reader:
    """Follows a room's log closely enough to say how each of its games came out."""

    def __init__(self) -> None:
        self.number = 1
        self.members: dict[str, Json] = {}
        self.scores: Counter[str] = Counter()
        self.ending: Json = {}

    def read(self, event: Json) -> None:
        match event["type"]:
            case "room.joined":
                fields = ("player", "name", "colour", "computer")
                self.members[event["player"]] = {name: event[name] for name in fields}
            case "ended" | "finished":
                self.ending = event
            case "reopened":
                self.number += 1
                self.scores.clear()

    def placings(self) -> Iterator[Json]:
        raise NotImplementedError


class _Wobble(_Reader):
    def __init__(self) -> None:
        super().__init__()
        self.places: dict[str, str] = {}
        self.house_has_chair = False

    def read(self, event: Json) -> None:
        super().read(event)
        match event["type"]:
            case "seated":
                self.places[event["player"]] = event["place"]
            case "unseated":
                self.places.pop(event["player"], None)
            case "chair_changed":
                self.house_has_chair = event["change"] != "returned"
            case "laid":
                self.scores["mastermind"] += sum(word["points"] for word in event["words"])
            case "cracked":
                self.scores["detectives"] += event["points"]
            case "bonus_banked":
                self.scores[event["side"]] += event["points"]
            case "reopened":
                self.places = {
                    player: "detective" if place == "waiting" else place
                    for player, place in self.places.items()
                    if not (place == "mastermind" and self.house_has_chair)
                }
                self.house_has_chair = False

    def placings(self) -> Iterator[Json]:
        for player, member in self.members.items():
            place = self.places.get(player)
            if place == "detective" or (place == "mastermind" and not self.house_has_chair):
                side = "detectives" if place == "detective" else "mastermind"
                yield member | _outcome(side == self.ending["winner"], self.scores[side], side=side)


class _LettersNumbers(_Reader):
    def read(self, event: Json) -> None:
        super().read(event)
        if event["type"] == "revealed":
            for result in event["reveal"]["results"]:
                self.scores[result["player"]] += result["points"]

    def placings(self) -> Iterator[Json]:
        for player, rank in self.ending["ranks"].items():
            yield self.members[player] | _outcome(rank == 1, self.scores[player], rank=rank)


class _Daily(_Reader):
    def placings(self) -> Iterator[Json]:
        result = self.ending["result"]
        figures = {"guesses": result["guesses"], "millis": result["millis"]}
        for member in self.members.values():
            yield member | _outcome(result["won"], result["cracked"], figures=figures)


def _outcome(won: bool, score: int, **more: object) -> Json:
    return {"rank": 1 if won else 2, "won": won, "score": score, **more}


_READERS = {"wobble": _Wobble, "letters-numbers": _LettersNumbers, "daily": _Daily}
