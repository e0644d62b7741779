"""Keeping a laptop from sleeping, and its screen lit, since that may be the one on the TV."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 5


async def stay_awake(is_wanted: Callable[[], bool]) -> None:
    """Until cancelled, keep the machine awake whenever that is wanted, if the system allows it."""
    held = ExitStack()
    # One thread, since asking may block, and whoever asks must be the one to let go.
    thread = ThreadPoolExecutor(1, "waker")
    loop, was_wanted = asyncio.get_running_loop(), False
    try:
        while True:
            if (wanted := is_wanted()) != was_wanted:
                was_wanted = wanted
                await loop.run_in_executor(thread, _hold if wanted else ExitStack.close, held)
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
    finally:
        thread.submit(held.close)
        thread.shutdown(wait=False)


def _hold(held: ExitStack) -> None:
    from wakepy import keep

    if held.enter_context(keep.presenting(on_fail="pass")).active:
        logger.info("Keeping this computer awake.")
        held.callback(logger.info, "This computer may sleep again.")
