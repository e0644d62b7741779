"""A player on a real socket, with no browser."""

from contextlib import ExitStack

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.frames import Reader, answers, frame, new_command_id
from tests.support.server import PATIENCE


class Client(Reader):
    """Reads frames only when it is asked to."""

    def __init__(self, socket):
        super().__init__()
        self.socket = socket

    def send(self, kind, /, **fields):
        self.socket.send(frame(kind, **fields))

    def receive(self, *kinds):
        """Read on to the next frame of one of these kinds, or of any."""
        while True:
            arrived = self.read(self.socket.recv(PATIENCE))
            if not kinds or arrived["type"] in kinds:
                return arrived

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

    def close_code(self):
        """Read to the end, and return the code with which the server closed the socket."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd.code

    def attempt(self, kind, /, command_id=None, **fields):
        """Send a command, and return its `ack` or `refused` frame."""
        command_id = command_id or new_command_id()
        self.send("command", id=command_id, command={"type": kind, **fields})
        while not answers(answer := self.receive(), command_id):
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
