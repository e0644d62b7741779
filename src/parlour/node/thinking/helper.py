"""The server's end of a process that thinks."""

import asyncio
import logging
import sys
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

from msgspec import Raw, json

from parlour.games.commands import Command
from parlour.games.game import Game
from parlour.node.thinking.question import Answer, Question
from parlour.words.lexicon import DictionaryRecord
from parlour.words.recipe import Recipe

logger = logging.getLogger(__name__)

_Reply = tuple[Raw, float] | None
_read_line = json.Decoder(tuple[int, _Reply]).decode


class Helper:
    """It thinks with one dictionary, from some time after `run` begins until that ends."""

    def __init__(self, dictionary: DictionaryRecord) -> None:
        self.dictionary = dictionary
        self._input: asyncio.StreamWriter | None = None
        self._numbers = count()
        self._awaited: dict[int, asyncio.Future[_Reply]] = {}

    async def ask(self, question: Question) -> Answer | None:
        """None if it is not ready, or fails."""
        if self._input is None or self._input.is_closing():
            return None
        number = next(self._numbers)
        self._input.write(json.encode((number, question.game.kind, question[1:])) + b"\n")
        awaited = self._awaited[number] = asyncio.get_running_loop().create_future()
        reply = await awaited
        return reply and Answer(_decoder(question.game).decode(reply[0]), reply[1])

    async def run(self, program: str, recipe: Recipe) -> None:
        """Run a module that calls `answer_questions`, until that stops or this is cancelled."""
        command, pipe = (sys.executable, "-P", "-m", program), asyncio.subprocess.PIPE
        try:
            process = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            logger.warning("No process could be started for the computer players: %s", error)
            return
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            process.stdin.write(json.encode(recipe) + b"\n")
            if await process.stdout.readline():
                self._input = process.stdin
                logger.info(
                    "The server is busy, so computer players now think in a second process."
                )
            async for line in process.stdout:
                self._settle(*_read_line(line))
            logger.warning("The computer players' process has stopped. They play on without it.")
        finally:
            self._input = None
            for number in list(self._awaited):
                self._settle(number, None)
            with suppress(ProcessLookupError):
                process.kill()
            process.stdin.close()
            await process.wait()

    def _settle(self, number: int, reply: _Reply) -> None:
        if not (awaited := self._awaited.pop(number)).cancelled():
            awaited.set_result(reply)


@cache
def _decoder(game: Game[Any]) -> json.Decoder[Command]:
    return json.Decoder(game.types.command)
