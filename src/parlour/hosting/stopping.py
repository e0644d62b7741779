"""The ways in which a host stops a server, closing its window among them."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WINDOW_CLOSED = 2
"""Lower events are Ctrl+C and Ctrl+Break, and higher ones are logging off and shutting down."""


@contextmanager
def stopped_by_host(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop` on any request to stop, and let the block finish before the process ends."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        signals.append(signal.SIGBREAK)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        signals.append(signal.SIGHUP)
    before = {each: signal.signal(each, lambda *_: stop()) for each in signals}
    try:
        with _window_held_open(stop):
            yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


@contextmanager
def _window_held_open(stop: Callable[[], None]) -> Iterator[None]:
    """Windows ends a process as soon as its handler for a closing window returns."""
    finished = threading.Event()

    def on_event(event: int) -> bool:
        if event < _WINDOW_CLOSED:
            return False
        stop()
        return finished.wait()

    if sys.platform == "win32":
        import ctypes

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        finished.set()


_handlers: list[object] = []
"""Windows may call one for as long as the process lives, so none may be freed."""
