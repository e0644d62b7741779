"""What a server acknowledged, held against what it saved and what it shows."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection

from parlour.games.commands import Again, Command, Start
from parlour.games.crossword.model.commands import Guess
from parlour.games.letters_numbers.model.commands import Answer, Buzz, Pick
from parlour.games.table import PlayerId
from parlour.store.engines import connect
from parlour.store.rooms import log

Trace = tuple[object, ...]
"""As much of a command as its events repeat."""


class Ledger:
    """Its checks hold once every command that was sent has had its answer."""

    def __init__(self) -> None:
        self.total = 0
        self._commands: dict[str, list[tuple[PlayerId, Command]]] = defaultdict(list)

    def record(self, code: str, player: PlayerId, command: Command) -> None:
        self._commands[code].append((player, command))
        self.total += 1

    def check_log(self, connection: Connection) -> list[str]:
        """Every acknowledged command must be in its room's log once, in order, and no other."""
        faults: list[str] = []
        for code, commands in self._commands.items():
            room = log.find(connection, code)
            entries = log.read(connection, room.id) if room else []
            saved = [_saved(json.loads(entry.events)) for entry in entries if entry.command]
            faults += _compare(f"{code}'s log", [_sent(*each) for each in commands], saved)
        return faults

    def check_view(self, view: dict[str, Any]) -> list[str]:
        """A Wobble table must show just the guesses acknowledged since its game began."""
        commands = self._commands[view["code"]]
        began = max(n for n, (_, sent) in enumerate(commands) if isinstance(sent, Start | Again))
        sent = sorted(
            (_sent(*each) for each in commands[began + 1 :]), key=lambda trace: str(trace[2])
        )
        shown: list[Trace] = [
            ("guessed", guess["player"], sheet["id"], guess["word"])
            for sheet in sorted(view["sheets"], key=lambda sheet: str(sheet["id"]))
            for guess in sheet["guesses"]
        ]
        return list(_compare(f"{view['code']}'s view", sent, shown))


@contextmanager
def transaction(url: str) -> Iterator[Connection]:
    """No connection outlasts it, so a server that is killed afterwards must recover by itself."""
    engine = connect(url)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _sent(player: PlayerId, command: Command) -> Trace:
    match command:
        case Guess():
            return ("guessed", player, command.sheet, command.word)
        case Answer() | Buzz():
            return ("answered", player, command.text)
        case Pick():
            return ("drawn",)
        case Start():
            return ("started",)
        case Again():
            return ("room.match_opened",)
    return ("readied", player)


def _saved(events: list[dict[str, Any]]) -> Trace:
    for event in events:
        match event["type"]:
            case "guessed":
                return ("guessed", event["player"], event["sheet"], event["word"])
            case "answered":
                return ("answered", event["player"], event["text"])
            case "letter_drawn" | "number_drawn":
                return ("drawn",)
            case "started" | "room.match_opened":
                return (event["type"],)
            case "readied":
                return ("readied", event["player"])
    return ("nothing",)


def _compare(where: str, sent: list[Trace], found: list[Trace]) -> Iterator[str]:
    lost, extra = Counter(sent) - Counter(found), Counter(found) - Counter(sent)
    yield from (f"Lost from {where}: {trace}" for trace in lost.elements())
    yield from (
        f"Applied more often than acknowledged in {where}: {trace}" for trace in extra.elements()
    )
    if sent != found and not (lost or extra):
        yield f"Out of order in {where}"
