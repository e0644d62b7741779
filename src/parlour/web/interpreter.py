"""Settings of the Python process that suit a server with many tables."""

import gc
import sys
from contextlib import suppress

# At the default of 700, each move's passing objects set off a collection, and every few seconds one
# of those stops all the tables to walk every socket. Play itself leaves no cycles behind, so at
# this threshold the collector runs only when the heap has really grown.
_NEW_OBJECTS_PER_COLLECTION = 10_000

# A move needs the interpreter a dozen times, and may wait this long for the house each time.
_SWITCH_SECONDS = 0.002


def tune_for_serving() -> None:
    """Call this once all that lives as long as the server has been loaded."""
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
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
