"""A player's socket to an application in this process. Only the network is a stand-in."""

import asyncio
from urllib.parse import quote

from parlour import RuleError
from parlour.millis import SECOND
from parlour.web.socket.handshake import EXTENSION
from tests.support.frames import Reader, answers, frame, new_command_id


class Wire:
    """What uvicorn and `Transport` are to a connection, with a `Phone` at the far end."""

    def __init__(self, app, path, phone):
        self.writable = True
        self.open = True
        self.close_code = None
        self._phone = phone
        self._listener = None
        self._on_writable = None
        scope = {
            "type": "websocket",
            "path": path,
            "raw_path": quote(path).encode(),
            "query_string": b"",
            "headers": [],
            "client": ("127.0.0.1", 0),
            "extensions": {EXTENSION: {"take_over": lambda: self}},
        }
        self.opening = asyncio.create_task(app(scope, self._connect, self._answer))

    @property
    def is_opening(self):
        """Raises what ended the opening, if anything did."""
        return not self.opening.done() or self.opening.result()

    def carry(self, data):
        if self.open:
            self._listener.receive(data.encode() if isinstance(data, str) else data)

    def drain(self):
        self.writable = True
        if send := self._on_writable:
            self._on_writable = None
            send()

    def listen(self, listener):
        self._listener = listener

    def pause_reading(self):
        pass

    resume_reading = pause_reading

    def when_writable(self, send):
        self._on_writable = send
        if self.writable:
            self.drain()

    def send_texts(self, messages):
        if self.open:
            for message in messages:
                self._phone.read(message)

    async def ping(self):
        if self._phone.half_open or not self.writable:
            raise TimeoutError  # At once: the outbox would time it by the real clock.

    def close(self, code=None):
        if self.open:
            self.open, self.close_code = False, code
            if self._listener:
                self._listener.lose()

    def hang_up(self, reason, code):
        self.send_texts([frame("refused", id=None, code=reason.code, message=reason.message)])
        self.close(code)

    async def _connect(self):
        return {"type": "websocket.connect"}

    async def _answer(self, message):
        if message["type"] == "websocket.close":
            self.close(message["code"])


class Phone(Reader):
    """Whatever is awaited returns once the clock has settled, so every phone is up to date."""

    def __init__(self, app, code, clock):
        super().__init__()
        self.half_open = False
        """Set it, and the socket answers no probe."""
        self.wire = Wire(app, f"/ws/{code}", self)
        self._clock = clock

    @property
    def dismissed(self):
        """The code of the refusal with which the server closed the socket, if it has."""
        return self.frames[-1]["code"] if self.wire.close_code else None

    async def send_raw(self, data):
        """Send text or bytes as they are, and return the frames that arrive."""
        assert self.wire.open, "The socket is closed."
        seen = len(self.frames)
        others = asyncio.all_tasks()
        self.wire.carry(data)
        handling = asyncio.all_tasks() - others
        await self._clock.settle()
        while any(map(self._clock.holds_up, handling)):  # As a join is, while it probes a seat.
            await self._clock.run_for(SECOND)
        return self.frames[seen:]

    async def send(self, kind, /, **fields):
        """Send a frame, and return those that arrive. Raises `RuleError` if one is a refusal."""
        arrived = await self.send_raw(frame(kind, **fields))
        raise_any_refusal(arrived)
        return arrived

    async def do(self, kind, /, command_id=None, **fields):
        """Send a command, and return the view after it. A blocked phone hears nothing back."""
        command_id = command_id or new_command_id()
        command = {"type": kind, **fields}
        arrived = await self.send_raw(frame("command", id=command_id, command=command))
        if self.wire.writable:
            answered = [each for each in arrived if answers(each, command_id)]
            raise_any_refusal(answered or arrived)
            assert answered, "The command was not answered."
        return self.view

    async def draft(self, **fields):
        """Send a draft, and return its preview, or None."""
        arrived = await self.send("draft", draft=fields)
        return next((each["preview"] for each in arrived if each["type"] == "preview"), None)

    def block(self):
        """Stop reading, so that frames back up in the server's outbox."""
        self.wire.writable = False

    async def unblock(self):
        """Read again, and return the frames that were waiting."""
        seen = len(self.frames)
        self.wire.drain()
        await self._clock.settle()
        return self.frames[seen:]

    def drop(self):
        """Lose the connection. The server notices when the clock next settles."""
        self.wire.close()


def raise_any_refusal(frames):
    for each in frames:
        if each["type"] == "refused":
            raise RuleError(each["code"], each["message"])
