"""The dictionaries that games are pinned to, loaded when they are first needed."""

import asyncio
from collections import OrderedDict

from parlour.store import dictionaries
from parlour.store.database import Database
from parlour.words.lexicon import DictionaryRecord, Lexicon, standard_lexicon

_KEPT = 3


class Lexicons:
    def __init__(self, database: Database) -> None:
        self.current = DictionaryRecord()
        """The dictionary for new games, as of the last `refresh`."""
        self._database = database
        self._loaded: OrderedDict[int, Lexicon] = OrderedDict()
        self._loading = asyncio.Lock()

    async def refresh(self) -> None:
        """Notice an import or a reset, which another process may have made."""
        self.current = await self._database.read(dictionaries.current)

    async def load(self, dictionary: DictionaryRecord) -> Lexicon:
        if dictionary.name is None:
            return standard_lexicon()
        if dictionary.id not in self._loaded:
            async with self._loading:
                if dictionary.id not in self._loaded:
                    await self._import(dictionary.id, dictionary.name)
        self._loaded.move_to_end(dictionary.id)
        return self._loaded[dictionary.id]

    async def _import(self, dictionary: int, name: str) -> None:
        words = await self._database.read(lambda db: dictionaries.words(db, dictionary))
        lexicon = await asyncio.to_thread(Lexicon.imported, name, words)
        if len(self._loaded) >= _KEPT:
            self._loaded.popitem(last=False)
        self._loaded[dictionary] = lexicon
