"""What has come from one socket, and is waiting to be read."""

import asyncio
from typing import Generic, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    """An `asyncio.Queue` for one reader. Five of those would be a tenth of a room's memory."""

    __slots__ = ("_arrival", "_waiting")

    def __init__(self) -> None:
        self._waiting: list[T] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._waiting

    def clear(self) -> None:
        self._waiting.clear()

    def put_nowait(self, message: T) -> None:
        self._waiting.append(message)
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> T:
        while not self._waiting:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._waiting.pop(0)
