"""One room under test: a TV and some phones, which play game after game."""

import asyncio
import time
from collections.abc import Callable, Sequence
from random import Random

from parlour.games.commands import Again, Command, Start
from parlour.games.game import Phase
from parlour.games.table import PlayerId
from parlour.loadtest import letters_numbers, wobble
from parlour.loadtest.device import Device
from parlour.loadtest.moves import Move, Strategy, View
from parlour.loadtest.pacer import Pacer, sleep_until
from parlour.loadtest.report import Tally

STRATEGIES: dict[str, Strategy] = {
    "wobble": wobble.next_move,
    "letters-numbers": letters_numbers.next_move,
}

_KEYSTROKE_SECONDS = 0.15

Witness = Callable[[str, PlayerId, Command], None]
"""Told the room's code, the sender and the command, each time that one is acknowledged."""


class Table:
    """The first of `urls` is the TV's socket, and each of the others is a phone's."""

    def __init__(
        self,
        game: str,
        code: str,
        urls: Sequence[str],
        tally: Callable[[], Tally],
        witness: Witness | None,
    ) -> None:
        self.game, self.code = game, code
        self.sending = False
        """Whether a command is on its way to the server, or to the screens."""
        self._tally = tally
        self._witness = witness
        self._random = Random()
        self._changed = asyncio.Event()
        self.devices = [
            Device(url, f"Player {seat}" if seat else None, tally, self._changed.set)
            for seat, url in enumerate(urls)
        ]

    async def next_move(self) -> Move:
        """Wait until a player has a move to make, dealing a new game if need be."""
        while True:
            self._changed.clear()
            view = self.devices[0].view
            if view["phase"] == "playing":
                if move := STRATEGIES[self.game](view, self._random):
                    return move
            elif view["host"] is not None and await self._deal(view["host"], view["phase"]):
                continue
            await self._changed.wait()

    async def play(self, pacer: Pacer, typing: bool) -> bool:
        """Make one move, at the next free moment. Returns False if there is none."""
        move = await self.next_move()
        if (moment := pacer.book()) is None:
            return False
        if typing and (keys := len(move.keystrokes)):
            gap = min(_KEYSTROKE_SECONDS, (moment - time.perf_counter()) / keys)
            for typed, draft in enumerate(move.keystrokes):
                await sleep_until(moment - (keys - typed) * gap)
                await self._phone(move.player).draft(draft)
        await sleep_until(moment)
        if time.perf_counter() >= pacer.ends_at:
            return False
        await self._send(move, timed=True)
        return True

    async def _deal(self, host: PlayerId, phase: Phase) -> bool:
        def is_shown(view: View) -> bool:
            return bool(view["phase"] != phase)

        self._tally().games += phase == "over"
        return await self._send(Move(host, Start() if phase == "lobby" else Again(), is_shown))

    async def _send(self, move: Move, *, timed: bool = False) -> bool:
        tally, sent_at = self._tally(), time.perf_counter()
        self.sending = True
        if saved := await self._phone(move.player).command(move.command):
            if timed:
                tally.to_ack.append(time.perf_counter() - sent_at)
            if self._witness is not None:
                self._witness(self.code, move.player, move.command)
            for device in self.devices:
                while not move.is_shown(device.view):
                    self._changed.clear()
                    await self._changed.wait()
            if timed:
                tally.to_screens.append(time.perf_counter() - sent_at)
        self.sending = False
        return saved

    def _phone(self, player: PlayerId) -> Device:
        return next(device for device in self.devices if device.player == player)
