"""The event loop. Python's own for Windows stops listening if one caller hangs up too early.

That is python/cpython#93821. Its other loop there has no such fault, but holds only 512 sockets.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# Windows' codes for a connection that has failed, dropped, timed out, been aborted or reset, or is
# no longer connected by the time that it is asked where it comes from.
_CALLER_HAS_GONE = (59, 64, 121, 1236, 10053, 10054, 10057)


async def next_caller(accept: Callable[[], Awaitable[T]]) -> T:
    """Accept a connection, passing over any that is broken off before it has been."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if not _has_gone(error):
                raise


def _has_gone(error: object) -> bool:
    return getattr(error, "winerror", None) in _CALLER_HAS_GONE


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: Any) -> asyncio.Future[Any]:
            accept = super().accept
            return asyncio.ensure_future(next_caller(lambda: accept(listener)))

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not _has_gone(context.get("exception")):
            loop.default_exception_handler(context)

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

else:

    def new_loop() -> asyncio.AbstractEventLoop:
        import uvloop

        return uvloop.new_event_loop()
