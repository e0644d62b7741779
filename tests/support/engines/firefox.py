"""An ordinary Firefox, driven over WebDriver BiDi.

Selenium would need geckodriver, which Debian lacks, and Playwright a Firefox of its own making.
"""

import itertools
import json
import re
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from tests.support.engines.window import Window, dead_end, kept_to, running
from tests.support.programs.catalogue import FIREFOX
from tests.support.server import PATIENCE, wait_until

# Under remote control, Firefox switches off more by itself. Whatever is left meets the dead end.
_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "layout.frame_rate": 20,
    "media.cubeb.force_null_context": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.type": 1,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class _Session:
    """Commands and their answers, and the errors that any page has logged between them."""

    def __init__(self, socket):
        self.errors = []
        self._socket = socket
        self._ids = itertools.count()
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class FirefoxWindow(Window):
    """It has storage of its own."""

    def __init__(self, session, size):
        self._session = session
        user = session.call("browser.createUserContext")
        self._context = session.call("browsingContext.create", type="window", **user)["context"]
        self._call("browsingContext.setViewport", viewport={"width": size[0], "height": size[1]})

    def go(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        outcome = self._session.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await {call}))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"].get("value", "null"))

    def type(self, text):
        strokes = [{"type": move, "value": key} for key in text for move in ("keyDown", "keyUp")]
        self._perform(id="keys", type="key", actions=strokes)

    def screenshot(self, path):
        path.write_bytes(b64decode(self._call("browsingContext.captureScreenshot")["data"]))

    def take_errors(self):
        self.evaluate("() => {}")  # Events are read only on the way to an answer.
        errors, self._session.errors = self._session.errors, []
        return errors

    def _press_at(self, x, y):
        moves = [{"type": "pointerMove", "x": x, "y": y}]
        moves += [{"type": move, "button": 0} for move in ("pointerDown", "pointerUp")]
        # Not a finger: on a busy machine, Firefox would take its tap for a long press.
        self._perform(id="mouse", type="pointer", actions=moves)

    def _perform(self, **source):
        self._call("input.performActions", actions=[source])

    def _call(self, method, **params):
        return self._session.call(method, context=self._context, **params)


@contextmanager
def firefox_windows(folder, *sizes):
    """A window of each size, in a browser that keeps all its files in `folder`."""
    with ExitStack() as stack:
        port = stack.enter_context(dead_end())
        chosen = _PREFERENCES | {"network.proxy.http_port": port, "network.proxy.ssl_port": port}
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items())
        (folder / "user.js").write_text("".join(lines))
        log = folder / "log"
        flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
        firefox = stack.enter_context(
            running(
                [FIREFOX.require(), *flags],
                env=kept_to(folder),
                stdout=stack.enter_context(log.open("w")),
                stderr=subprocess.STDOUT,
            )
        )

        def address():
            assert firefox.poll() is None, log.read_text()
            return re.search(r"listening on (ws://\S+)\n", log.read_text())

        url = f"{wait_until(address, 'Firefox to start')[1]}/session"
        options = {"proxy": None, "max_size": None, "ping_interval": None}
        session = _Session(stack.enter_context(connect(url, open_timeout=PATIENCE, **options)))
        yield [FirefoxWindow(session, size) for size in sizes]
