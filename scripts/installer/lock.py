"""One set-up at a time. The system lets go of the lock however its holder ends."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _take(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    with path.open("ab") as file:
        if not _take(file.fileno()):
            print("Word Parlour is being set up in another window. Waiting for that to finish.")
            while not _take(file.fileno()):
                time.sleep(0.1)
        yield
