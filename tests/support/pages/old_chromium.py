"""Chromium 69, as in a television of 2020. Playwright cannot drive it."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from websockets.sync.client import connect

from tests.support.programs.catalogue import OLD_CHROMIUM
from tests.support.server import PATIENCE, free_port, wait_until

_WINDOW = Path(__file__).with_name("old_window.py")
_MIDDLE_OF_BUTTON = """(name) => {
    const label = (each) => each.getAttribute("aria-label") || each.innerText.trim();
    const button = [...document.querySelectorAll("button:enabled:not([aria-disabled])")]
        .find((each) => label(each).match(/\\w*/)[0] === name);
    const box = button && button.getBoundingClientRect();
    return box && [box.left + box.width / 2, box.top + box.height / 2].map(Math.round);
}"""


class OldChromium(ExitStack):
    """One page, with the few methods of Playwright's that tests need, and its `errors`."""

    def __init__(self):
        super().__init__()
        self.errors = []
        self._ids = count()

    def __enter__(self):
        with ExitStack() as opened:
            port = free_port()
            litter = opened.enter_context(TemporaryDirectory())  # It writes where it is started.
            self._window = opened.enter_context(_open_window(port, litter))
            address = wait_until(lambda: self._find_page(port), "Chromium 69 to start")
            self._socket = opened.enter_context(
                connect(address, max_size=None, max_queue=None, ping_interval=None, proxy=None)
            )
            for domain in ("Runtime", "Log"):
                self._ask(f"{domain}.enable")
            self.push(opened.pop_all())
        return self

    def goto(self, url):
        self.evaluate("() => window.left = true")
        self._ask("Page.navigate", url=url)
        self.wait_for_function("() => !window.left && document.readyState === 'complete'")

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        answer = self._ask(
            "Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"].get("value")

    def wait_for_function(self, function, arg=None):
        return wait_until(lambda: self.evaluate(function, arg), (function, arg, self.errors))

    def wait_for_selector(self, selector):
        self.wait_for_function("(selector) => !!document.querySelector(selector)", selector)

    def resize(self, size):
        self._order("resize", *size)
        self.wait_for_function("(width) => innerWidth === width", size[0])

    def press(self, key):
        """A character, or a key by Qt's name for it: `Up`, `Return`."""
        self._order("press", key)

    def tap(self, name):
        """Click the button whose name begins with this word, once it is ready to be."""
        self._order("click", *self.wait_for_function(_MIDDLE_OF_BUTTON, name))

    def screenshot(self, path):
        self._order("save", str(Path(path).resolve()))

    def _order(self, *order):
        print(json.dumps(order), file=self._window.stdin, flush=True)
        assert self._window.stdout.readline() == "done\n"

    def _find_page(self, port):
        assert self._window.poll() is None, "Chromium 69 did not start"
        with suppress(httpx.TransportError):
            pages = httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()
            return pages and pages[0]["webSocketDebuggerUrl"]

    def _ask(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != asked:
            self._note(message)
        assert "result" in message, message
        return message["result"]

    def _note(self, message):
        match message:
            case {"method": "Runtime.exceptionThrown", "params": {"exceptionDetails": details}}:
                self.errors.append(str(details.get("exception", {}).get("description", details)))
            case {"method": "Runtime.consoleAPICalled", "params": {"type": "error", "args": parts}}:
                self.errors.append(str([part.get("description", part) for part in parts]))
            case {"method": "Log.entryAdded", "params": {"entry": {"level": "error"} as entry}}:
                self.errors.append(f"{entry['text']} ({entry.get('url')})")


def _open_window(port, folder):
    settings = {
        "PYTHONPATH": OLD_CHROMIUM.require(),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QT_LOGGING_RULES": "js=false",
        "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --no-proxy-server",
        # Its sandbox forbids calls that today's C library makes. It opens only the tests' server.
        "QTWEBENGINE_DISABLE_SANDBOX": "1",
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
    }
    return subprocess.Popen(
        [sys.executable, "-P", _WINDOW],
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
