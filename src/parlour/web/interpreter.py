"""Settings of the Python process that suit a server with many tables."""

import asyncio
import gc
import sys
from contextlib import suppress

_GROWTH_BEFORE_COLLECTING = 0.25
"""New containers, for each block that the heap had after the last collection."""

# A move needs the interpreter a dozen times, and may wait this long for the house each time.
_SWITCH_SECONDS = 0.001


def tune_for_serving() -> None:
    """Call this once all that lives as long as the server has been loaded."""
    gc.freeze()
    sys.setswitchinterval(_SWITCH_SECONDS)
    allow_many_sockets()


async def collect_only_on_growth() -> None:
    """Until cancelled, look for cyclic garbage only when containers have piled up.

    A collection stops every table, and play leaves almost no cycles. Python's own schedule would
    spend tens of milliseconds each second walking states that reference counting frees anyway.
    Strings do not count, so a new dictionary sets off none.
    """
    gc.disable()
    try:
        blocks = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(1)
            if gc.get_count()[0] > blocks * _GROWTH_BEFORE_COLLECTING:
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.enable()


def allow_many_sockets() -> None:
    """Raise the limit on open files, which can be as low as 256, as far as the system allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
