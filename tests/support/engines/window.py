"""A window of any browser, worked as a person works it: by looking, pointing and typing."""

import os
import signal
import socket
import subprocess
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress

from tests.support.server import wait_until

_MATCHES = """(selector, pattern) => [...document.querySelectorAll(selector)].filter((element) =>
    element.getClientRects().length
    && [element.getAttribute("aria-label") ?? "", element.textContent.trim()]
        .some((words) => new RegExp(pattern).test(words)))
"""

_COUNT = f"([selector, pattern]) => ({_MATCHES})(selector, pattern).length"

_AIM = f"""async ([selector, pattern, nth]) => {{
    const target = ({_MATCHES})(selector, pattern)[nth];
    if (!target) return null;
    await document.fonts.ready;
    target.scrollIntoView({{ block: "nearest" }});
    const centre = () => {{
        const {{ x, y, width, height }} = target.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }};
    const before = centre();
    await new Promise(requestAnimationFrame);
    const ready = String(centre()) === String(before)
        && !target.matches(":disabled, [aria-disabled=true]")
        && target.contains(document.elementFromPoint(...before));
    return ready ? before : null;
}}"""


@contextmanager
def dead_end():
    """A loopback port that refuses every call. As a browser's proxy, it lets nothing out."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def kept_to(home):
    """An environment with its files in `home`, and without the desktop's buses or its sound."""
    folders = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    services = ("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS")
    return {
        **os.environ,
        **dict.fromkeys(folders, str(home)),
        **dict.fromkeys(services, "disabled:"),
        "GST_PLUGIN_FEATURE_RANK": "fakeaudiosink:MAX,pulsesink:NONE,jackaudiosink:NONE",
        "PULSE_SERVER": f"unix:{home}/silence",
    }


@contextmanager
def running(command, **options):
    """A process, which is killed at the end with all that it has started."""
    with subprocess.Popen(command, process_group=0, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Window(ABC):
    """Things are found by a CSS selector, and a pattern for their label or their text."""

    @abstractmethod
    def go(self, url):
        """Load a page."""

    @abstractmethod
    def evaluate(self, function, argument=None):
        """What a JavaScript function returns or resolves to."""

    @abstractmethod
    def type(self, text):
        """Press a key for each character."""

    @abstractmethod
    def screenshot(self, path):
        """Save a PNG."""

    @abstractmethod
    def take_errors(self):
        """The exceptions, console errors and breaches of the CSP since the last call."""

    @abstractmethod
    def _press_at(self, x, y):
        """Click at a point of the page."""

    def see(self, selector, pattern="", *, count=None):
        """Wait until something matches, or exactly `count` things do."""

        def is_there():
            found = self.evaluate(_COUNT, [selector, pattern])
            return found if count is None else found == count

        self._wait(is_there, f"{selector} /{pattern}/")

    def tap(self, selector, pattern="", *, nth=0):
        """Wait until it is still, uncovered and taking taps, and press its centre."""
        aim = [selector, pattern, nth]
        self._press_at(*self._wait(lambda: self.evaluate(_AIM, aim), f"{selector} /{pattern}/"))

    def press(self, name):
        """Tap the button with exactly this name."""
        self.tap("button", f"^{name}$")

    def _wait(self, condition, what):
        try:
            return wait_until(condition, what)
        except AssertionError as failure:
            failure.add_note(f"The page says: {self.evaluate('() => document.body.innerText')}")
            raise
