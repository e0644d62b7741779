"""Telling a host where the server is: in the terminal, and by opening a browser."""

import io
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import segno

from parlour.hosting.network import is_under_wsl
from parlour.hosting.tunnel import Sharing
from parlour.web.addresses import QUIET_ZONE, home_address, local_address, other_addresses
from parlour.web.settings import Settings

# segno draws the light modules, so it needs light ink.
_WHITE_ON_BLACK, _AS_BEFORE = "\x1b[38;5;231;48;5;16m", "\x1b[0m"
_WSL = (
    "This is WSL, whose address phones usually cannot reach. Start Word Parlour from Windows "
    "itself, or set networkingMode=mirrored in .wslconfig."
)


def announce(settings: Settings, console_link: str) -> None:
    print(f"\nWord Parlour is open at {local_address(settings)}\n")
    others = other_addresses(settings)
    if (address := home_address(settings)) is None:
        print("No phone can reach it: join a network, or set --host or --public-url.")
    else:
        print(f"On the TV and on phones, go to {address}\n\n{qr_code(address)}")
    if untried := [f"{each.home} ({each.interface})" for each in others if each.home != address]:
        print(f"\nIf they cannot connect, try {', or '.join(untried)}")
    if others and is_under_wsl():
        print(f"\n{_WSL}")
    print(f"\nYour console, whose link is for you alone: {console_link}")
    print("\nPress Ctrl+C, or close this window, to stop. Games carry on when you start it again.")
    print(flush=True)


def announce_sharing(sharing: Sharing) -> None:
    if sharing.address:
        news = f"Distant friends can go to {sharing.address}\n\n{qr_code(sharing.address)}"
    elif sharing.state == "starting":
        news = "Asking cloudflared for an address for distant friends."
    else:
        news = sharing.problem or "The address for distant friends has closed."
    with suppress(OSError):  # The window has been closed.
        print(f"{news}\n", flush=True)


def qr_code(text: str) -> str:
    """On a terminal it brings its own colours, so that it is dark on light in any theme."""
    drawn, blocks = io.StringIO(), (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(text).terminal(drawn, compact=blocks, border=QUIET_ZONE)
    lines = drawn.getvalue().splitlines()
    if sys.stdout.isatty():
        _allow_colour()
        lines = [f"{_WHITE_ON_BLACK}{line}{_AS_BEFORE}" for line in lines]
    return "\n".join(lines)


def _allow_colour() -> None:
    """Windows' older console prints colour codes as text, until it is told not to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        processed, wrapped, virtual_terminal = 1, 2, 4
        ctypes.windll.kernel32.SetConsoleMode(console, processed | wrapped | virtual_terminal)


def open_browser(console_link: str) -> threading.Thread:
    """It passes through the console, which keeps the secret, and lands on the home page."""
    link = console_link.replace("#", "?then=home#")
    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=[link], daemon=True)
    opening.start()
    return opening


@contextmanager
def address_left(database: Path, address: str) -> Iterator[None]:
    """Leave a server's address beside its SQLite file, for a second start to find."""
    note = _note(database)
    with suppress(OSError):
        note.write_text(address, encoding="utf-8")
    try:
        yield
    finally:
        note.unlink(missing_ok=True)


def address_of_running(database: Path, seconds: int = 0) -> str | None:
    """The address left by the server that has this file. One that is starting has `seconds`."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError):
            if address := _note(database).read_text(encoding="utf-8"):
                return address
        if time.monotonic() >= deadline:
            return None
        time.sleep(0.2)


def _note(database: Path) -> Path:
    return Path(f"{database}.address")
