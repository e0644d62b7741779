"""Each day's puzzles: made when first asked for, and read from the database ever after."""

import asyncio
import hmac
import secrets
from base64 import urlsafe_b64encode
from datetime import date
from functools import partial
from typing import Any

from msgspec import json

from parlour.errors import RuleError
from parlour.games.daily import AnyDaily, Chance, DailyGames
from parlour.node.services import Services
from parlour.store.dailies import puzzles
from parlour.words.lexicon import DictionaryRecord


class Puzzles:
    def __init__(self, services: Services, offered: DailyGames) -> None:
        self.offered = offered
        self._services = services
        self._secret: bytes | None = None
        # Only to spare this node the work. Between nodes, the table's key decides.
        self._making = {kind: asyncio.Lock() for kind in offered}

    def daily(self, kind: str) -> AnyDaily:
        """Raises `RuleError` if there is none of this kind."""
        if kind not in self.offered:
            kinds = ", ".join(self.offered)
            raise RuleError("unknown_daily", f"There is no such daily. Choose from {kinds}.")
        return self.offered[kind]

    async def get(self, daily: AnyDaily, day: date) -> Any:
        database, find = self._services.database, partial(puzzles.find, day=day, kind=daily.kind)
        if (stored := await database.read(find)) is None:
            async with self._making[daily.kind]:
                stored = await database.read(find) or await self._make(daily, day)
        return json.decode(stored, type=daily.puzzle)

    async def dictionary(self, daily: AnyDaily) -> DictionaryRecord:
        """The dictionary for new puzzles and goes: the host's, unless it is too thin for them."""
        lexicons = self._services.lexicons
        await lexicons.refresh()
        current = lexicons.current
        if current.name is None:
            return current
        lexicon = await lexicons.load(current)
        suits = await asyncio.to_thread(lexicon.derived, daily.suits)
        return current if suits else current._replace(name=None)

    async def token(self, device: str, room: str) -> str:
        """The token of a go. It is stored nowhere, yet its device can always be told it again."""
        signed = hmac.digest(await self._key(), f"token/{room}/{device}".encode(), "sha256")
        return urlsafe_b64encode(signed[:24]).decode()

    async def _make(self, daily: AnyDaily, day: date) -> str:
        services, kind = self._services, daily.kind
        lexicon = await services.lexicons.load(await self.dictionary(daily))
        chance = Chance(await self._key(), kind, day)
        made = await services.workshop.do("puzzles", partial(daily.make, chance, lexicon))
        keep = partial(puzzles.keep, day=day, kind=kind, offered=json.encode(made).decode())
        return await services.database.write(keep, order=f"puzzle {day} {kind}")

    async def _key(self) -> bytes:
        if self._secret is None:
            keep = partial(puzzles.keep_secret, offered=secrets.token_hex(32))
            self._secret = bytes.fromhex(await self._services.database.write(keep, order="secret"))
        return self._secret
