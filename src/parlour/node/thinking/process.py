"""The process that thinks. It reads and writes lines of JSON, and ends when its input does.

It is sent a `Recipe`, and says with an empty line that it has made the lexicon. Each line after
that is a numbered question, or its answer: a quick one may overtake a slow one.
"""

import gc
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from threading import Lock
from types import GenericAlias
from typing import Any

from msgspec import DecodeError, Raw, json

from parlour.games.game import Game, Games
from parlour.games.table import PlayerId
from parlour.node.thinking.question import Question
from parlour.node.workshop import THINKERS_AT_ONCE
from parlour.words.lexicon import Lexicon
from parlour.words.recipe import Recipe

_NICENESS = 10

_read_line = json.Decoder(tuple[int, str, Raw]).decode
_writing = Lock()


def answer_questions(games: Games) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this.
    if sys.platform != "win32":
        os.nice(_NICENESS)  # People's moves come first.
    try:
        lexicon = json.decode(sys.stdin.buffer.readline(), type=Recipe).make()
    except DecodeError:  # The server has gone already.
        return
    gc.freeze()
    _write(b"")
    with ThreadPoolExecutor(THINKERS_AT_ONCE) as threads:
        for line in sys.stdin.buffer:
            threads.submit(_reply, line, games, lexicon)


def _reply(line: bytes, games: Games, lexicon: Lexicon) -> None:
    number, kind, asked = _read_line(line)
    try:
        question = Question(games[kind], *_decoder(games[kind]).decode(asked))
        _write(json.encode((number, question.answer(lexicon))))
    except Exception:  # The server then thinks for itself, and reports the fault.
        _write(json.encode((number, None)))


@cache
def _decoder(game: Game[Any]) -> json.Decoder[tuple[Any, ...]]:
    parts = (PlayerId, game.types.public_view, game.types.private_view | None, int)
    return json.Decoder(GenericAlias(tuple, parts))


def _write(line: bytes) -> None:
    with _writing, suppress(OSError):  # The server has gone.
        os.write(sys.stdout.fileno(), line + b"\n")
