"""boardgame.io as a peer: its server, and matches that play at the load tester's pace."""

import asyncio
import shutil
import subprocess
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import httpx
from msgspec import Raw, Struct, field, json
from websockets.asyncio.client import ClientConnection, connect

from parlour.loadtest.pacer import Pacer, sleep_until
from tests.support.programs.services import Service
from tests.support.server import PATIENCE

VERSION = "0.50.2"
PLAYERS = 4

_EVENT = b"42/toy,"


class BoardgameServer(Service):
    """Installed into a temporary folder. Unless `durable`, it saves nothing, as by default."""

    def __init__(self, *, durable: bool) -> None:
        super().__init__()
        self.storage = "durable" if durable else "in memory"

    def _prepare(self) -> None:
        flags = ["--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(
            ["npm", "install", *flags, f"boardgame.io@{VERSION}"],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            check=True,
            timeout=300,
        )
        shutil.copy(Path(__file__).with_name("toy_game.cjs"), self.folder)

    def _command(self) -> list[str]:
        return ["env", "NODE_ENV=production", "node", "toy_game.cjs", str(self.port), self.storage]


class _State(Struct):
    id: int = field(name="_stateID")


_read_event = json.Decoder(list[Raw]).decode
_read_state = json.Decoder(_State).decode


class Match:
    """Four players and a spectator, speaking Socket.IO as boardgame.io's own client does."""

    def __init__(self, match: str, credentials: list[str]) -> None:
        self._id = match
        self._credentials = credentials
        self._sockets: list[ClientConnection] = []
        self._seen: dict[ClientConnection, int] = {}
        self._changed = asyncio.Event()
        self._moves = 0

    async def seat(self, socket: ClientConnection) -> None:
        """Take the next seat; the last is the spectator's."""
        seat = len(self._sockets)
        self._sockets.append(socket)
        await socket.recv()
        await socket.send("40/toy,")
        await socket.recv()
        who = (str(seat), self._credentials[seat]) if seat < PLAYERS else (None, None)
        await _emit(socket, "sync", self._id, *who, PLAYERS)
        while not (await socket.recv(decode=False)).startswith(_EVENT + b'["sync"'):
            pass

    async def listen(self, socket: ClientConnection) -> None:
        while True:
            message = await socket.recv(decode=False)
            if message == b"2":
                await socket.send("3")
            elif message.startswith(_EVENT + b'["update"'):
                state = _read_state(_read_event(message[len(_EVENT) :])[2])
                self._seen[socket] = state.id
                self._changed.set()

    async def play(self, pacer: Pacer) -> list[float]:
        """Move until time is up. Returns the seconds that each move took to reach every screen."""
        taken = []
        while (moment := pacer.book()) is not None:
            await sleep_until(moment)
            seat, sent_at = self._moves % PLAYERS, time.perf_counter()
            move = {"type": "guess", "args": [f"W{self._moves:06}"], "playerID": str(seat)}
            action = {
                "type": "MAKE_MOVE",
                "payload": move | {"credentials": self._credentials[seat]},
            }
            await _emit(self._sockets[seat], "update", action, self._moves, self._id, str(seat))
            self._moves += 1
            while any(self._seen.get(socket) != self._moves for socket in self._sockets):
                self._changed.clear()
                await self._changed.wait()
            taken.append(time.perf_counter() - sent_at)
        return taken


@asynccontextmanager
async def open_matches(server: BoardgameServer, count: int) -> AsyncIterator[list[Match]]:
    """Create matches through the lobby, and keep five sockets open to each."""
    where = f"127.0.0.1:{server.port}"
    url = f"ws://{where}/socket.io/?EIO=4&transport=websocket"
    lobby = httpx.AsyncClient(
        base_url=f"http://{where}/games/toy/", timeout=PATIENCE, trust_env=False
    )
    async with lobby, asyncio.TaskGroup() as tasks, AsyncExitStack() as sockets:

        async def post(path: str, **body: object) -> dict[str, str]:
            answer = (await lobby.post(path, json=body)).raise_for_status()
            return dict(answer.json())

        matches = []
        for _ in range(count):
            match = (await post("create", numPlayers=PLAYERS))["matchID"]
            joins = [await post(f"{match}/join", playerName=f"Player {n}") for n in range(PLAYERS)]
            matches.append(Match(match, [join["playerCredentials"] for join in joins]))
            for _ in range(PLAYERS + 1):
                opening = connect(url, proxy=None, compression=None, ping_interval=None)
                socket = await sockets.enter_async_context(opening)
                async with asyncio.timeout(PATIENCE):
                    await matches[-1].seat(socket)
                sockets.callback(tasks.create_task(matches[-1].listen(socket)).cancel)
        yield matches


async def play(matches: list[Match], rate: int, seconds: float) -> list[float]:
    """Play a spell. Returns the seconds that each move took to reach every screen."""
    pacer = Pacer(rate, seconds)
    async with asyncio.timeout(seconds + PATIENCE):
        spells = await asyncio.gather(*(match.play(pacer) for match in matches))
    return [taken for spell in spells for taken in spell]


async def _emit(socket: ClientConnection, *event: object) -> None:
    await socket.send(_EVENT + json.encode(event), text=True)
