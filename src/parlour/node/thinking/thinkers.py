"""Choosing where a computer player thinks.

Threads cost nothing to have, but share the interpreter with play. A process costs as much memory
as a thousand tables, so only a busy server starts one.
"""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial

from parlour.games.commands import Command
from parlour.millis import MINUTE, SECOND, Millis
from parlour.node import metrics
from parlour.node.clock import Clock
from parlour.node.lexicons import Lexicons
from parlour.node.thinking.helper import Helper
from parlour.node.thinking.question import Question
from parlour.node.workshop import Workshop
from parlour.store.errors import StoreUnavailableError
from parlour.words.lexicon import DictionaryRecord, Lexicon

BUSY_THOUGHTS = 30
BUSY_WITHIN = 5 * SECOND
BETWEEN_HELPERS = MINUTE
"""So that one that keeps failing, or a run of rulings, wastes little."""


class Thinkers:
    """The commands are the same wherever they are thought of."""

    def __init__(self, workshop: Workshop, lexicons: Lexicons, clock: Clock) -> None:
        self._workshop, self._lexicons, self._clock = workshop, lexicons, clock
        self._helper: Helper | None = None
        self._on_threads: deque[Millis] = deque(maxlen=BUSY_THOUGHTS)
        self._is_busy = asyncio.Event()

    async def think(
        self, question: Question, dictionary: DictionaryRecord, lexicon: Lexicon
    ) -> Command:
        helper = self._helper
        answer = await helper.ask(question) if helper and helper.dictionary == dictionary else None
        if answer is None:
            if dictionary == self._lexicons.current:
                self._count_thought()
            answer = await self._workshop.do("thinking", partial(question.answer, lexicon))
        metrics.THINKING.observe(answer.seconds)
        return answer.command

    async def hire_when_busy(self, program: str) -> None:
        """Until cancelled, start a `Helper` whenever threads have much to do that one could."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                await self._is_busy.wait()
                running = tasks.create_task(self._run_helper(program))
                await self._clock.sleep(BETWEEN_HELPERS)
                self._is_busy.clear()
                await self._is_busy.wait()
                running.cancel()

    async def _run_helper(self, program: str) -> None:
        self._helper = helper = Helper(self._lexicons.current)
        with suppress(StoreUnavailableError):
            await helper.run(program, await self._lexicons.recipe(helper.dictionary))

    def _count_thought(self) -> None:
        times = self._on_threads
        times.append(self._clock.now())
        if len(times) == BUSY_THOUGHTS and times[-1] - times[0] <= BUSY_WITHIN:
            self._is_busy.set()
