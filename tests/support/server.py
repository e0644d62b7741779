"""A real `parlour serve` process on a free loopback port."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

PATIENCE = 60
"""Seconds. Only a failing test waits this long."""

AS_RELEASED = (sys.executable, "-m", "parlour")
SEED_SETTING = "PARLOUR_TEST_SEED"
UNLUCKY_SEED = f"This is a rare rack that makes no word. Choose another {SEED_SETTING}."


def parlour_command():
    """Tests set a seed, so that none passes or fails by the luck of a deal. Benchmarks do not."""
    if seed := os.environ.get(SEED_SETTING):
        return (sys.executable, "-P", Path(__file__).with_name("seeded.py"), seed)
    return AS_RELEASED


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, patience=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return value


class Server:
    """Use it as a context manager. It keeps its port and its data across a `restart`."""

    def __init__(self, folder, *flags, command=None, env=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self.process = None
        self._log = folder / "server.log"
        self._checked = 0
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("PARLOUR_")}
        # Neither the machine's own power settings nor its own cloudflared is ever touched.
        self._env |= {"WAKEPY_FAKE_SUCCESS": "yes", "PARLOUR_CLOUDFLARED": str(folder / "none")}
        self._env |= env or {}
        where = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data]
        command = command or parlour_command()
        self._command = [str(part) for part in (*command, "serve", *where, *flags)]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, failure, *_):
        self.kill()
        self.http.close()
        if failure is None:
            self.check_log()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def secret(self):
        """The console's, from the link that was printed last."""
        return re.findall(r"/host#(\w+)", self.log)[-1]

    def as_owner(self, method, path, **request):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return self.http.request(method, f"api/host/{path}", headers=headers, **request)

    def check_log(self):
        """Fail if a traceback has been logged since the last check."""
        news = self.log[self._checked :]
        self._checked += len(news)
        assert "Traceback" not in news, news

    def launch(self):
        """Start it, and do not wait for it to be well."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=self._env, cwd=self._log.parent
            )

    def start(self):
        self.launch()
        try:
            wait_until(self._is_ready, "the server to start")
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self, how=signal.SIGTERM):
        """Ask it to stop, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        self.start()

    def create_room(self, game, **options):
        response = self.http.post("api/rooms", json={"game": game, "options": options})
        assert response.status_code == 200, response.text
        return response.json()["code"]

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("healthz").status_code == 200
        except httpx.TransportError:
            return False
