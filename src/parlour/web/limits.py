"""Rate limits."""

from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import IPv6Address, ip_address

from starlette.requests import HTTPConnection

from parlour.errors import RuleError
from parlour.millis import MINUTE, Millis
from parlour.node.clock import Clock
from parlour.rooms.live.codes import read_code
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.room import Room
from parlour.web.settings import Limits

_ADDRESSES_KEPT = 10_000
_CODES_KEPT = 20_000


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


class _BucketByAddress:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def __getitem__(self, address: str) -> Bucket:
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._per_minute, MINUTE, self._per_minute)
            if len(self._buckets) > _ADDRESSES_KEPT:
                self._buckets.popitem(last=False)
        self._buckets.move_to_end(address)
        return self._buckets[address]


class Doorman:
    """Applies the limits by address: on new rooms, guesses at their codes, packs and records."""

    def __init__(self, directory: Directory, limits: Limits, clock: Clock) -> None:
        self._directory = directory
        self._limits = limits
        self._clock = clock
        self._new_rooms = _BucketByAddress(limits.rooms_per_minute)
        self._wrong_codes = _BucketByAddress(limits.wrong_codes_per_minute)
        self._packs = _BucketByAddress(limits.packs_per_minute)
        self._records = _BucketByAddress(limits.records_per_minute)
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()

    def allow_new_room(self, client: HTTPConnection) -> None:
        """Count a new room against its address. Raises `RuleError` if that is one too many."""
        if not self._new_rooms[_address(client)].take(self._clock.now()):
            most = self._limits.rooms_per_minute
            raise RuleError("too_many_rooms", f"One address may open {most} new rooms a minute.")

    def allow_pack(self, client: HTTPConnection) -> None:
        """Count the reading of a word pack. Raises `RuleError` if that is one too many."""
        if not self._packs[_address(client)].take(self._clock.now()):
            most = self._limits.packs_per_minute
            raise RuleError("too_many_packs", f"One address may send {most} word lists a minute.")

    def allow_record(self, client: HTTPConnection) -> None:
        """Count a request about a record. Raises `RuleError` if that is one too many."""
        if not self._records[_address(client)].take(self._clock.now()):
            most = self._limits.records_per_minute
            raise RuleError("too_many_records", f"One address may open {most} records a minute.")

    def vouch(self, client: HTTPConnection, code: str) -> None:
        """Note that this address knows a code, so that a neighbour's typos cannot shut it out."""
        key = (_address(client), code)
        self._known[key] = None
        self._known.move_to_end(key)
        if len(self._known) > _CODES_KEPT:
            self._known.popitem(last=False)

    @asynccontextmanager
    async def open(self, client: HTTPConnection, typed: str) -> AsyncIterator[Room]:
        """Open a room by its code. Past the limit, a right guess is refused like a wrong one."""
        address, now = _address(client), self._clock.now()
        guesses = self._wrong_codes[address]
        if (address, read_code(typed)) not in self._known and not guesses.has(now):
            most = self._limits.wrong_codes_per_minute
            raise RuleError("too_many_codes", f"One address may try {most} wrong codes a minute.")
        try:
            async with self._directory.open(typed) as room:
                self.vouch(client, room.code)
                yield room
        except RuleError as error:
            if error.code == "unknown_room":
                guesses.take(now)
            raise


def _address(client: HTTPConnection) -> str:
    host = client.client.host if client.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):  # One household has a whole /64 to choose from.
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return host
