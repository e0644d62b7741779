"""The dictionaries that games are pinned to, loaded when they are first needed."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from parlour.node.tasks import Tasks
from parlour.node.workshop import Workshop
from parlour.store import dictionaries
from parlour.store.database import Database
from parlour.words.editions import EDITION
from parlour.words.lexicon import DictionaryRecord, Lexicon, standard_lexicon
from parlour.words.recipe import Recipe

_KEPT = 3
_AS_SHIPPED = DictionaryRecord(edition=EDITION)


class Lexicons:
    def __init__(self, database: Database, workshop: Workshop, tasks: Tasks) -> None:
        self.current = _AS_SHIPPED
        """The dictionary for new games, as of the last `refresh`."""
        self._database = database
        self._workshop = workshop
        self._tasks = tasks
        self._loaded: OrderedDict[DictionaryRecord, Lexicon] = OrderedDict()
        self._loading = asyncio.Lock()
        self._warmed: WeakKeyDictionary[Lexicon, set[object]] = WeakKeyDictionary()

    async def refresh(self) -> None:
        """Notice an import, a ruling or a reset, which another process may have made."""
        self.current = await self._database.read(dictionaries.current)

    async def load(self, dictionary: DictionaryRecord) -> Lexicon:
        if dictionary == _AS_SHIPPED:
            return standard_lexicon()
        if dictionary not in self._loaded:
            async with self._loading:
                if dictionary not in self._loaded:
                    await self._read(dictionary)
        self._loaded.move_to_end(dictionary)
        return self._loaded[dictionary]

    def warm(self, lexicon: Lexicon, build_indexes: Callable[[Lexicon], object]) -> None:
        """Start this in the background, unless it has been already since the lexicon was loaded."""
        started = self._warmed.setdefault(lexicon, set())
        if build_indexes not in started:
            started.add(build_indexes)
            self._tasks.start(self._workshop.do("words", partial(build_indexes, lexicon)))

    async def recipe(self, dictionary: DictionaryRecord) -> Recipe:
        return await self._database.read(partial(dictionaries.read, dictionary=dictionary))

    async def _read(self, dictionary: DictionaryRecord) -> None:
        recipe = await self.recipe(dictionary)
        if len(self._loaded) >= _KEPT:
            evicted = [self._loaded.popitem(last=False)]
            await self._workshop.do("words", evicted.clear)  # Freeing one is slow work too.
        self._loaded[dictionary] = await self._workshop.do("words", recipe.make)
