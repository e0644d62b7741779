"""Each day's puzzles: made when first asked for, and read from the database ever after."""

import asyncio
import hmac
import secrets
from base64 import urlsafe_b64encode
from datetime import date
from functools import partial

from msgspec import json

from parlour.games.dailies.making import make_puzzle, suits_dailies
from parlour.games.dailies.model.puzzle import KINDS, Kind, Puzzle
from parlour.node.services import Services
from parlour.store import puzzles
from parlour.words.lexicon import DictionaryRecord

_decoder: json.Decoder[Puzzle] = json.Decoder(Puzzle)


class Puzzles:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._secret: bytes | None = None
        # Only to spare this node the work. Between nodes, the table's key decides.
        self._making = {kind: asyncio.Lock() for kind in KINDS}

    async def get(self, kind: Kind, day: date) -> Puzzle:
        database, find = self._services.database, partial(puzzles.find, day=day, kind=kind)
        if (stored := await database.read(find)) is None:
            async with self._making[kind]:
                stored = await database.read(find) or await self._make(kind, day)
        return _decoder.decode(stored)

    async def dictionary(self) -> DictionaryRecord:
        """The dictionary for new puzzles and goes: the host's, unless it is too thin for them."""
        lexicons = self._services.lexicons
        await lexicons.refresh()
        current = lexicons.current
        if current.name is None:
            return current
        lexicon = await lexicons.load(current)
        suits = await asyncio.to_thread(lexicon.derived, suits_dailies)
        return current if suits else current._replace(name=None)

    async def token(self, device: str, room: str) -> str:
        """The token of a go. It is stored nowhere, yet its device can always be told it again."""
        signed = hmac.digest(await self._key(), f"token/{room}/{device}".encode(), "sha256")
        return urlsafe_b64encode(signed[:24]).decode()

    async def _make(self, kind: Kind, day: date) -> str:
        services = self._services
        secret, lexicon = await self._key(), await services.lexicons.load(await self.dictionary())
        made = await services.study(partial(make_puzzle, kind, day, secret, lexicon))
        keep = partial(puzzles.keep, day=day, kind=kind, offered=json.encode(made).decode())
        return await services.database.write(keep, order=f"puzzle {day} {kind}")

    async def _key(self) -> bytes:
        if self._secret is None:
            keep = partial(puzzles.keep_secret, offered=secrets.token_hex(32))
            self._secret = bytes.fromhex(await self._services.database.write(keep, order="secret"))
        return self._secret
