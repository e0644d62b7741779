"""Record the current format: `python -m tests.golden.make N`, once for each format."""

import asyncio
import json
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.millis import DAY, SECOND
from parlour.store import dictionaries
from parlour.store.backup import back_up
from parlour.store.engines import sqlite_url
from parlour.words.lexicon import standard_lexicon
from tests.golden import reading
from tests.golden.corpus import FIRST_DATABASE, Corpus, opened
from tests.golden.playing import pick_tiles, play, play_out
from tests.golden.scenes import (
    casebook,
    console,
    dailies,
    evening,
    letters_numbers,
    manhunt,
    practice,
    records,
    wobble,
    words,
)
from tests.golden.schema import schema

SCENES = (
    wobble.comings_and_goings,
    wobble.every_power,
    wobble.against_the_house,
    casebook.two_cases,
    casebook.goes_in_turn,
    dailies.every_daily,
    dailies.picks_and_rounds,
    dailies.too_late_to_rank,
    evening.mixed_games,
    evening.guarded_seats,
    evening.demonstrations,
    manhunt.two_hunts,
    letters_numbers.two_games,
    letters_numbers.tie_break,
    letters_numbers.in_teams,
    letters_numbers.under_way,
    words.packs_and_appeals,
    records.one_players_record,
    console.a_closed_room,
    practice.every_drill,
)


class Stage:
    """The keys to what the scenes leave behind."""

    def __init__(self):
        self.replays, self.nights, self.rooms = [], [], []

    def keep_replay(self, view, phone):
        self.replays.append([view["replay"], phone.token])

    def keep_room(self, *phones, about_to=()):
        """`about_to` lists each `(phone's index, id, command)` to send when it is next opened."""
        tokens = [phone.token for phone in phones]
        self.rooms.append({"code": phones[0].view["code"], "tokens": tokens, "next": about_to})


async def play_scenes(node, first_keys):
    stage = Stage()
    stage.replays += first_keys["replays"]
    code, token = first_keys["seats"][0]
    ann = await node.join(code, token=token)
    stage.keep_replay(await play_out(node, [ann]), ann)
    await dailies.the_night_before(node)
    await node.restart(after=DAY)
    ann = await node.join(code, token=token)
    await node.upkeep.tidy()  # Which closes the first database's other tables.
    await play(node, ann, "again")
    stage.keep_room(ann)

    await use_words(node, dictionaries.use_standard)
    for scene in SCENES:
        await scene(node, stage)

    words = [*standard_lexicon().vocabulary(2), "ZZYZX"]
    await use_words(node, partial(dictionaries.use_imported, name="Our words", imported=words))
    code, bo = await node.table("letters-numbers", "Bo", letters_rounds=1, numbers_rounds=0)
    await play(node, bo, "start")
    await pick_tiles(node, [bo])
    stage.keep_room(bo)
    await node.upkeep.save_drafts()
    await node.restart(after=30 * SECOND)
    for room in stage.rooms:
        await reading.rejoin(node, room)
    return stage


async def use_words(node, change):
    node.database.run(change)
    await node.upkeep.beat()


async def read_back(node, stage):
    logs = reading.logs(node).items()
    record = {
        "schema": schema(),
        "time": node.clock.now(),
        "logs": {room: list(reading.screens_along(*stored)) for room, stored in logs},
        "replays": [[keys, await reading.replay(node, *keys)] for keys in stage.replays],
        "nights": [await node.get(f"/api/nights/{night}") for night in stage.nights],
        "dailies": await reading.dailies(node),
        "record": await node.get("/api/record/download", reading.DEVICE),
        "words": reading.word_list(node),
        "rooms": stage.rooms,
    }
    for room in stage.rooms:
        phones = await reading.rejoin(node, room)
        room["views"] = [phone.view for phone in phones]
        room["views after"] = await reading.make_next_moves(phones, room)
    return record


async def main(number):
    corpus = Corpus(int(number))
    if corpus.database.exists():
        sys.exit(f"{corpus.database} exists, and a corpus is never made again.")
    keys = json.loads(FIRST_DATABASE.with_suffix(".json").read_text())["keys"]
    with TemporaryDirectory() as folder:
        played, copy = (sqlite_url(Path(folder, name)) for name in ("played.db", "copy.db"))
        async with opened(FIRST_DATABASE, keys["time"], played) as node:
            stage = await play_scenes(node, keys)
            back_up(node.database, corpus.database)
        async with opened(corpus.database, node.clock.now(), copy) as node:
            corpus.write_record(await read_back(node, stage))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
