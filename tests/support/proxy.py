"""A bad network: a TCP proxy on loopback, between some devices and a test's own server."""

import asyncio
from contextlib import suppress
from threading import Thread

from tests.support.server import PATIENCE


class Proxy:
    """Use it as a context manager, and open `url` in place of the server's.

    Each method has taken effect by the time that it returns.
    """

    def __init__(self, server):
        self._server_port = server.port
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._lag = {"up": 0, "down": 0}
        self._welcome = self._connect
        self._links = set()

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._accept, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.refuse()
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def delay(self, *, up=0, down=0):
        """Hold what goes `up` to the server, and what comes `down`, for so many seconds."""
        self._lag = {"up": up, "down": down}

    def cut(self):
        """Drop every open connection, with whatever was on its way."""
        self._run(self._cut())

    def refuse(self):
        """Hang up on each new connection at once."""
        self._welcome = self._hang_up

    def black_hole(self):
        """Accept each new connection, and never answer it."""
        self._welcome = self._swallow

    def go_offline(self):
        self.refuse()
        self.cut()

    def mend(self):
        """Let new connections through, with no delay. One in the black hole stays until `cut`."""
        self.delay()
        self._welcome = self._connect

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _cut(self):
        for link in self._links:
            link.cancel()
        await asyncio.gather(*self._links, return_exceptions=True)

    def _accept(self, reader, writer):
        link = self._loop.create_task(self._welcome(reader, writer))
        self._links.add(link)
        link.add_done_callback(lambda _: writer.close())
        link.add_done_callback(self._links.discard)

    async def _hang_up(self, _reader, _writer):
        pass

    async def _swallow(self, reader, _writer):
        with suppress(OSError):
            await reader.read()

    async def _connect(self, from_device, to_device):
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            try:
                await asyncio.gather(
                    self._carry(from_device, to_server, "up"),
                    self._carry(from_server, to_device, "down"),
                )
            finally:
                to_server.close()

    async def _carry(self, reader, writer, direction):
        """Each chunk is timed from its own arrival, so delays do not add up, and order is kept."""
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, chunk = await on_the_way.get()
                await asyncio.sleep(due - self._loop.time())
                if not chunk or writer.is_closing():
                    return writer.close()
                writer.write(chunk)

        async def collect():
            with suppress(OSError):
                while chunk := await reader.read(65536):
                    on_the_way.put_nowait((self._loop.time() + self._lag[direction], chunk))
            on_the_way.put_nowait((0, b""))

        await asyncio.gather(deliver(), collect())
