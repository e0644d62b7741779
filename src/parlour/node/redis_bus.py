"""Hints over one Redis or Valkey channel."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from parlour.errors import ParlourError
from parlour.node.bus import Bus, Hint

logger = logging.getLogger(__name__)

_CHANNEL = "parlour"
_TIMEOUT_SECONDS = 2
_RETRY_SECONDS = 1
_decode = msgspec.json.Decoder(tuple[str, list[Hint]]).decode


class RedisBus(Bus):
    def __init__(self, url: str) -> None:
        try:
            self._redis = Redis.from_url(
                url,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                socket_timeout=_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError:
            raise ParlourError("The Redis address should look like redis://HOST:PORT.") from None
        self._sender = secrets.token_hex(4)
        self._outgoing: deque[Hint] = deque(maxlen=5000)
        self._waiting = asyncio.Event()

    def publish(self, hint: Hint) -> None:
        if self.connected:
            self._outgoing.append(hint)
            self._waiting.set()

    async def run(self, receive: Callable[[Hint], None]) -> None:
        reported = False
        async with self._redis:
            while True:
                try:
                    await self._connect(receive)
                except* (RedisError, OSError) as failure:
                    if self.connected or not reported:
                        cause = failure.exceptions[0]
                        logger.warning("Redis is down, so this node polls instead: %s", cause)
                    self.connected, reported = False, True
                await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self, receive: Callable[[Hint], None]) -> None:
        async with self._redis.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(_CHANNEL)
            self.connected = True
            logger.info("Connected to Redis.")
            async with asyncio.TaskGroup() as group:
                group.create_task(self._send())
                group.create_task(self._listen(channel, receive))

    async def _send(self) -> None:
        """Send all that is waiting as one message. An empty one checks that Redis is there."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    await self._waiting.wait()
            self._waiting.clear()
            message = msgspec.json.encode((self._sender, list(self._outgoing)))
            self._outgoing.clear()
            await self._redis.publish(_CHANNEL, message)

    async def _listen(self, channel: PubSub, receive: Callable[[Hint], None]) -> None:
        while True:
            if (message := await channel.get_message(timeout=60)) is None:
                continue
            try:
                sender, hints = _decode(message["data"])
            except msgspec.DecodeError:
                continue  # From another program, or from a newer release.
            if sender != self._sender:
                for hint in hints:
                    receive(hint)
