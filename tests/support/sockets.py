"""A player on a real socket, with no browser."""

import json
import uuid
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.server import PATIENCE


class Client:
    """Keeps every frame that it has read in `frames`, and the newest view in `view`."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.view = self.player = self.token = None

    def send(self, kind, /, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, *kinds):
        """Read on to the next frame of one of these kinds, or of any."""
        while True:
            frame = json.loads(self.socket.recv(PATIENCE))
            self.frames.append(frame)
            if frame["type"] == "view":
                self.view = frame["view"]
            elif frame["type"] == "welcome":
                self.player, self.token = frame["player"], frame["token"]
            if not kinds or frame["type"] in kinds:
                return frame

    def until(self, condition):
        """Read until the view meets `condition`, and return it."""
        while self.view is None or not condition(self.view):
            self.receive("view")
        return self.view

    def sync(self):
        """Read all that the server had to send before this call."""
        for _ in range(2):  # An answer may overtake a view that was waiting, but only once.
            self.send("ping")
            self.receive("pong")
        return self.view

    def attempt(self, kind, /, command_id=None, **fields):
        """Send a command, and return its `ack` or `refused` frame."""
        command_id = command_id or uuid.uuid4().hex
        self.send("command", id=command_id, command={"type": kind, **fields})
        while (answer := self.receive("ack", "refused"))["id"] != command_id:
            pass
        return answer

    def do(self, kind, /, **fields):
        """Send a command that must be accepted, and return the view after it."""
        answer = self.attempt(kind, **fields)
        assert answer["type"] == "ack", answer
        return self.sync()


class Clients(ExitStack):
    """Opens sockets, and closes them all when it is closed."""

    def open(self, server, code, **options):
        url = f"{server.url.replace('http', 'ws', 1)}ws/{code}"
        options = {"max_queue": None, "close_timeout": 0.2, "proxy": None, **options}
        return Client(self.enter_context(connect(url, open_timeout=PATIENCE, **options)))

    def join(self, server, code, name=None, *, token=None):
        client = self.open(server, code)
        client.send("join", name=name, token=token)
        answer = client.receive("view", "refused")
        assert answer["type"] == "view", answer
        return client

    def watch(self, server, code):
        client = self.open(server, code)
        client.send("watch")
        client.receive("view")
        return client
