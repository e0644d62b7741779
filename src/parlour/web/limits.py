"""Rate limits."""

from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import IPv6Address, ip_address
from typing import Protocol

from starlette.datastructures import Address

from parlour.errors import RuleError
from parlour.millis import MINUTE, Millis
from parlour.node.clock import Clock
from parlour.rooms.live.codes import read_code
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.room import Room
from parlour.web.settings import Limits

_ADDRESSES_KEPT = 10_000
_CODES_KEPT = 20_000


def too_fast(limits: Limits) -> RuleError:
    most = limits.messages_per_second
    return RuleError("too_fast", f"One connection may send {most} messages a second.")


def too_large(limits: Limits) -> RuleError:
    return RuleError("too_large", f"A message may be at most {limits.message_bytes:,} bytes.")


class Requester(Protocol):
    """A request or a socket."""

    @property
    def client(self) -> Address | None: ...


class Bucket:
    """Allows `count` in every `period` for ever, and `burst` at once."""

    __slots__ = ("_burst", "_checked_at", "_rate", "_tokens")

    def __init__(self, count: int, period: Millis, burst: int) -> None:
        self._rate = count / period
        self._burst = burst
        self._tokens = float(burst)
        self._checked_at: Millis = 0

    def has(self, now: Millis, count: int = 1) -> bool:
        earned = max(0, now - self._checked_at) * self._rate
        self._tokens, self._checked_at = min(self._burst, self._tokens + earned), now
        return self._tokens >= count

    def take(self, now: Millis, count: int = 1) -> bool:
        allowed = self.has(now, count)
        if allowed:
            self._tokens -= count
        return allowed


class Ration:
    """So many a minute for each address. A `refusal` has `{}` where that number goes."""

    def __init__(self, clock: Clock, per_minute: int, code: str, refusal: str) -> None:
        self._clock, self._per_minute = clock, per_minute
        self._code, self._refusal = code, refusal.format(per_minute)
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def take(self, client: Requester) -> None:
        """Count one. Raises `RuleError` if that is one too many."""
        self.require(client)
        self.count(client)

    def require(self, client: Requester) -> None:
        """Raises `RuleError` if none is left."""
        if not self._bucket(client).has(self._clock.now()):
            raise RuleError(self._code, self._refusal)

    def count(self, client: Requester) -> None:
        self._bucket(client).take(self._clock.now())

    def _bucket(self, client: Requester) -> Bucket:
        address = _address(client)
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._per_minute, MINUTE, self._per_minute)
            if len(self._buckets) > _ADDRESSES_KEPT:
                self._buckets.popitem(last=False)
        self._buckets.move_to_end(address)
        return self._buckets[address]


class Doorman:
    """Holds the limits by address, and opens rooms for those who know their codes."""

    def __init__(self, directory: Directory, limits: Limits) -> None:
        clock = directory.services.clock

        def ration(per_minute: int, what: str, may: str) -> Ration:
            return Ration(clock, per_minute, f"too_many_{what}", f"One address may {may} a minute.")

        self.new_rooms = ration(limits.rooms_per_minute, "rooms", "open {} new rooms")
        self.packs = ration(limits.packs_per_minute, "packs", "send {} word lists")
        self.records = ration(limits.records_per_minute, "records", "open {} records")
        self.replays = ration(limits.replays_per_minute, "replays", "open {} different replays")
        self.links = ration(limits.links_per_minute, "links", "ask for {} different links")
        self.lookups = ration(limits.lookups_per_minute, "lookups", "look things up {} times")
        self.leavers = ration(limits.leavers_per_minute, "joins", "join and leave {} times")
        """Counts those who joined by name and have gone. A party that stays costs nothing."""
        self._wrong_codes = ration(limits.wrong_codes_per_minute, "codes", "try {} wrong codes")
        self._directory = directory
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()

    def vouch(self, client: Requester, code: str) -> None:
        """Note that this address knows a code, so that a neighbour's typos cannot shut it out."""
        key = (_address(client), code)
        self._known[key] = None
        self._known.move_to_end(key)
        if len(self._known) > _CODES_KEPT:
            self._known.popitem(last=False)

    async def enter(self, client: Requester, typed: str) -> Room:
        """As `Directory.enter`, but past the limit it refuses any code not yet vouched for."""
        if (_address(client), read_code(typed)) not in self._known:
            self._wrong_codes.require(client)
        try:
            room = await self._directory.enter(typed)
        except RuleError as error:
            if error.code == "unknown_room":
                self._wrong_codes.count(client)
            raise
        self.vouch(client, room.code)
        return room

    @asynccontextmanager
    async def open(self, client: Requester, typed: str) -> AsyncIterator[Room]:
        """`enter` a room for the length of a block."""
        room = await self.enter(client, typed)
        try:
            yield room
        finally:
            self._directory.leave(room)


def _address(client: Requester) -> str:
    host = client.client.host if client.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):  # One household has a whole /64 to choose from.
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return host
