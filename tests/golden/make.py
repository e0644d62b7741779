"""Record the current format: `python -m tests.golden.make format-N`, once for each format."""

import asyncio
import json
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour import best_words, solve_numbers
from parlour.rooms.clock import SECOND
from parlour.rooms.dailies.puzzles import Puzzles
from parlour.rooms.dailies.starting import start_go
from parlour.store import dictionaries
from parlour.store.backup import back_up
from parlour.store.engines import sqlite_url
from parlour.words.lexicon import standard_lexicon
from tests.golden.reading import DEVICE, event_fields, observe
from tests.support.node import FakeClock, Node
from tests.support.playing import some_guess, start_clock, wait_for_house


async def wobble(node, *, finish):
    _, ann = await node.table("wobble", "Ann", powers=True, target=20 if finish else 150)
    await ann.do("start")
    for guess in range(100 if finish else 5):
        if (await wait_for_house(node.clock, ann))["phase"] == "over":
            break
        fields = some_guess(ann.view, guess)
        await ann.draft(type="guess", sheet=fields["sheet"], text=fields["word"])
        await ann.do("guess", **fields)
    return ann


async def next_round(host, clock):
    for stage in "reveal", "thinking":
        await host.do("ready")
        while host.view["round"]["stage"] != stage:
            await clock.run_for(SECOND)


async def letters_and_numbers(node):
    _, zoe = await node.table("letters-numbers", "Zoë 🦊", letters_rounds=1, numbers_rounds=1)
    await zoe.do("add_computer", strength="casual")
    word = best_words((await start_clock(zoe))["round"]["letters"])[0]
    await zoe.draft(text=word[:2])
    await node.clock.run_for(SECOND)
    await zoe.do("answer", text=word)
    await next_round(zoe, node.clock)
    numbers = zoe.view["round"]
    await zoe.do("answer", text=solve_numbers(numbers["numbers"], numbers["target"]).expression)
    await next_round(zoe, node.clock)
    await zoe.do("buzz", text=best_words(zoe.view["round"]["scramble"])[0])
    await zoe.do("ready")
    return zoe


async def daily(node, kind, *, finish):
    go = await start_go(node.services, Puzzles(node.services), kind, "Ann", DEVICE)
    ann = await node.join(go.code, token=go.token)
    await ann.do("guess", **some_guess(ann.view))
    if finish:
        await ann.do("pass")
    return ann


async def record(folder, file):
    async with Node(sqlite_url(folder / "parlour.db"), FakeClock()) as node:
        finished = [
            await wobble(node, finish=True),
            await letters_and_numbers(node),
            await daily(node, "dabble", finish=True),
        ]
        running = [
            await wobble(node, finish=False),
            await daily(node, "murder", finish=False),
            await daily(node, "case", finish=False),
        ]
        words = [*standard_lexicon().vocabulary(1)[:300], "ZZYZX"]
        node.database.run(partial(dictionaries.use_imported, name="Club list", imported=words))
        _, bo = await node.table("letters-numbers", "Bo", conundrum=False)
        await start_clock(bo)
        await bo.do("answer", text="AT")
        await node.upkeep.save_drafts()
        back_up(node.database, file)
        return {
            "time": node.clock.now(),
            "seats": [[phone.view["code"], phone.token] for phone in (*running, bo)],
            "replays": [[phone.view["replay"], phone.token] for phone in finished],
        }


async def main(name):
    file = Path(__file__).with_name(f"{name}.db")
    if file.exists():
        sys.exit(f"{file} exists, and a golden database is never made again.")
    with TemporaryDirectory() as folder:
        keys = await record(Path(folder), file)
        shown = await observe(file, keys, sqlite_url(Path(folder) / "copy.db"))
    golden = {"keys": keys, "shown": shown, "events": event_fields()}
    file.with_suffix(".json").write_text(json.dumps(golden, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
