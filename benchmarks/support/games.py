"""Whole games in this process, typed out letter by letter as the load tester types them."""

from random import Random
from typing import Any

from msgspec import to_builtins

from parlour.loadtest.table import STRATEGIES
from parlour.millis import SECOND
from tests.support.frames import frame, new_command_id
from tests.support.node import Node
from tests.support.phone import Phone

FIFTEEN_ROUNDS = "LLNLLNLLNLLLLNC"


async def seat(node: Node, game: str, players: int, **options: Any) -> list[Phone]:
    code = await node.create(game, **options)
    return [await node.join(code, f"Player {n}", device=f"device {n}") for n in range(players)]


async def play_through(node: Node, phones: list[Phone], random: Random) -> None:
    host, by_player = phones[0], {phone.player: phone for phone in phones}
    await host.do("start")
    while host.view["phase"] != "over":
        if move := STRATEGIES[host.view["game"]](host.view, random):
            phone, command = by_player[move.player], to_builtins(move.command)
            for draft in move.keystrokes:
                await phone.send_raw(frame("draft", draft=to_builtins(draft)))
            await phone.send_raw(frame("command", id=new_command_id(), command=command))
        else:
            await node.clock.run_for(SECOND)
        await node.upkeep.save_drafts()
        for phone in phones:
            phone.forget()
