import gzip
from functools import partial

import pytest

from parlour.store import dictionaries
from tests.support.node import Node
from tests.support.packs import SPELLINGS, send_pack
from tests.support.playing import let_the_house_escape
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def host(node):
    _, ann = await node.table("wobble", "Ann")
    return ann


async def test_a_preview_says_what_was_read_and_what_was_not_and_changes_nothing(node, host):
    node.database.run(partial(dictionaries.rule, changes={"MOIST": False}))
    await node.upkeep.beat()
    typed = "cat, Uncle Bob, environment, moist, R2D2, año"
    preview = await send_pack(node, host, typed, "POST", "/preview")
    assert preview["words"] == ["CAT", "UNCLEBOB", "ENVIRONMENT"]
    assert [each["entry"] for each in preview["unusable"]] == ["moist", "R2D2", "año"]
    assert {each["use"]["title"]: each["count"] for each in preview["uses"]} == {
        "Wobble’s crossword": 3,
        "Manhunt’s words": 0,
        "Letters rounds": 2,
        "Conundrums": 2,
    }
    assert "at least 5 words" in preview["problem"]
    assert host.view["pack"] is None


async def test_a_pack_lasts_through_games_and_restarts_and_its_words_are_not_sent(node, host):
    code = host.view["code"]
    await send_pack(node, host, SPELLINGS, name="Week <b>7</b>")
    await host.do("switch", game="manhunt")
    await host.do("switch", game="wobble")
    await node.restart()
    tv, ann = await node.watch(code), await node.join(code, token=host.token)
    assert tv.view["pack"] == {"name": "Week <b>7</b>", "size": 20}
    await ann.do("start")
    assert not [word for word in SPELLINGS if word in str([tv.frames, ann.frames])]


async def test_the_house_lays_the_pack_with_fresh_words_first(node, host):
    await send_pack(node, host, SPELLINGS)
    await host.do("start")
    sheet = node.room(host.view["code"]).state.match.state.crossword.sheets[0]
    assert sheet.word in SPELLINGS
    await host.do("end")
    ending = await let_the_house_escape(node.clock, host)
    assert {sheet["word"] for sheet in ending["sheets"][:3]} <= set(SPELLINGS) - {sheet.word}
    await send_pack(node, host, None, "DELETE")
    assert host.view["pack"] is None


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (b"", "bad_pack", "empty"),
        (b"\x00\x01\x02binary" * 9, "bad_pack", "binary"),
        (b"PK\x03\x04cut short", "bad_pack", "broken zip"),
        (b'["cat", "dog"', "bad_pack", "broken JSON"),
        (b"cat dog emu", "bad_pack", "at least 5"),
        (b"word\n" * 300_000, "too_large", "1 MiB"),
        (gzip.compress(b"word\n" * 300_000), "bad_pack", "once unpacked"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_a_bad_list_is_refused_and_the_pack_in_use_stays(node, host, content, code, cause):
    await send_pack(node, host, SPELLINGS)
    with refused(code, cause):
        await send_pack(node, host, content)
    assert host.view["pack"] == {"name": "Our words", "size": 20}


async def test_only_the_host_may_choose_and_not_during_a_game(node, host):
    bo = await node.join(host.view["code"], "Bo")
    for method, path in ("PUT", ""), ("POST", "/preview"), ("DELETE", ""):
        with refused("forbidden"):
            await send_pack(node, bo, SPELLINGS, method, path)
    await host.do("start")
    with refused("still_playing"):
        await send_pack(node, host, SPELLINGS)


async def test_one_address_cannot_keep_the_server_reading_lists(database_url, clock):
    async with Node(database_url, clock, packs_per_minute=1) as node:
        _, host = await node.table("wobble", "Ann")
        await send_pack(node, host, SPELLINGS)
        with refused("too_many_packs"):
            await send_pack(node, host, SPELLINGS)


async def test_every_shipped_pack_can_be_chosen_whole_and_suits_every_game(node, host):
    packs = await node.get("/api/packs")
    assert "Junior" in [pack["name"] for pack in packs]
    for pack in packs:
        read = await send_pack(node, host, pack["words"], name=pack["name"])
        assert read["words"] == pack["words"]
        assert min(each["count"] for each in read["uses"]) >= 40


async def test_a_daily_takes_no_pack(node):
    go = await node.post("api/dailies/letters-numbers", name="Ann")
    with refused("forbidden"):
        await send_pack(node, await node.join(go["code"], token=go["token"]), SPELLINGS)
