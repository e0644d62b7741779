"""A match keeps the words that it began with, through an upgrade."""

import json
import lzma

import pytest

from parlour.store import dictionaries
from parlour.store.engines import sqlite_url
from parlour.words.editions import EDITION
from tests.golden import reading
from tests.golden.corpus import FOLDER, Corpus, opened
from tests.golden.playing import play_out
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

FIRST = Corpus(1)


@pytest.fixture
async def node(tmp_path):
    async with opened(FIRST.database, FIRST.record["time"], sqlite_url(tmp_path / "db")) as running:
        yield running


async def test_every_review_is_as_the_first_release_gave_it(node):
    reviews = json.loads(lzma.decompress((FOLDER / "reviews-1.json.xz").read_bytes()))
    tokens = dict(keys for keys, _ in FIRST.record["replays"])
    assert len(reviews) > 5
    for replay, review in reviews.items():
        assert await node.get(f"/api/replays/{replay}/review", tokens[replay]) == review


async def test_a_running_match_keeps_its_edition_and_the_next_takes_todays(node):
    room = next(
        room
        for room in FIRST.record["rooms"]
        if (room["views"][0]["game"], room["views"][0]["phase"]) == ("wobble", "playing")
    )
    phones = await reading.rejoin(node, room)
    host = next(phone for phone in phones if phone.player == phone.view["host"])
    with refused("not_refused"):
        await host.do("appeal", word="ASWELL")
    await host.do("appeal", word="UMAMI")

    await play_out(node, phones)
    node.database.run(dictionaries.use_standard)  # The corpus ends with a list imported.
    await node.upkeep.beat()
    await host.do("again")
    await host.do("start")
    assert node.room(room["code"]).state.dictionary.edition == EDITION
    with refused("not_refused"):
        await host.do("appeal", word="UMAMI")
    await host.do("appeal", word="ASWELL")
