"""Settings of the Python process that suit a server with many tables."""

import gc
import sys
from contextlib import suppress

# Every collection stops all the tables, and play leaves almost no cycles to collect. So: let a
# move's passing objects come and go unnoticed; keep the middle generation too small to be felt;
# and walk every room and socket only once in about two million new objects.
_COLLECTION_THRESHOLDS = (2000, 0, 500)

# A move needs the interpreter a dozen times, and may wait this long for the house each time.
_SWITCH_SECONDS = 0.002


def tune_for_serving() -> None:
    """Call this once all that lives as long as the server has been loaded."""
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    sys.setswitchinterval(_SWITCH_SECONDS)
    allow_many_sockets()


def allow_many_sockets() -> None:
    """Raise the limit on open files, which can be as low as 256, as far as the system allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
