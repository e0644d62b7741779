"""Whatever any release saved opens, whole, in this one, and plays on."""

import json
from functools import partial

import pytest
from msgspec.structs import replace

from parlour.games.registry import GAMES
from parlour.rooms.live.results import read_night
from parlour.rooms.model.night.shapes import FinishedMatch
from parlour.store.backup import restore_from
from parlour.store.database import Database
from tests.golden import reading
from tests.golden.comparing import assert_same, assert_same_screens
from tests.golden.corpus import FIRST_DATABASE, Corpus, opened
from tests.golden.playing import play, play_out
from tests.support.clock import FakeClock
from tests.support.node import Node

pytestmark = pytest.mark.anyio

FIRST = json.loads(FIRST_DATABASE.with_suffix(".json").read_text())


@pytest.fixture(scope="module", params=Corpus.every(), ids=lambda each: f"format {each.format}")
def corpus(request):
    return request.param


@pytest.fixture
async def node(corpus, database_url):
    async with opened(corpus.database, corpus.record["time"], database_url) as running:
        yield running


async def test_every_screen_is_as_it_was_after_every_entry(corpus, node):
    logs = reading.logs(node)
    assert logs.keys() == corpus.record["logs"].keys()
    for room, recorded in corpus.record["logs"].items():
        assert_same_screens(recorded, reading.screens_along(*logs[room]), f"room {room}")


async def test_replays_nights_dailies_and_word_lists_are_as_they_were(corpus, node):
    for keys, recorded in corpus.record["replays"]:
        shown = await reading.replay(node, *keys)
        assert_same_screens(recorded["changes"], shown["changes"], f"replay {keys[0]}")
        assert_same(recorded | {"changes": None}, shown | {"changes": None}, f"replay {keys[0]}")
    for night in corpus.record.get("nights", ()):
        assert_same(night, await node.get(f"/api/nights/{night['id']}"), "a night")
    assert_same(corpus.record["dailies"], await reading.dailies(node), "dailies")
    assert reading.word_list(node) == corpus.record["words"]


async def test_a_record_is_as_it_was_and_has_the_goes_of_any_release(corpus, node):
    shown = await node.get("/api/record/download", reading.DEVICE)
    assert_same(corpus.record.get("record", {}), shown, "the record")
    streaks = {each["kind"]: each for each in shown["summary"]["streaks"]}
    for kind in "dabble", "murder", "case":
        history = corpus.record["dailies"][f"/api/dailies/{kind}/history"]
        figures = [streaks[kind][name] for name in ("played", "current", "best")]
        assert figures == [history[name] for name in ("played", "streak", "best_streak")]
        listed = [(each.get("date"), each.get("result")) for each in shown["entries"]]
        assert all((go["date"], go["result"]) in listed for go in history["goes"])


async def test_every_open_room_takes_its_players_back_and_plays_on(corpus, node):
    tables = []
    for room in corpus.record["rooms"]:
        phones = await reading.rejoin(node, room)
        assert_same(room["views"], [phone.view for phone in phones], room["code"])
        assert_same(room["views after"], await reading.make_next_moves(phones, room), room["code"])
        tables.append(phones)
    assert tables
    for phones in tables:
        if GAMES[phones[0].view["game"]].endless:
            assert (await play(node, phones[0], "again"))["round"]["stage"] == "thinking"
            continue
        ending = await play_out(node, phones)
        replay = await node.get(f"/api/replays/{ending['replay']}", phones[0].token)
        assert replay["game"] == ending["game"]
        if GAMES[ending["game"]].offered:
            host = next(phone for phone in phones if phone.player == ending["host"])
            lobby = await play(node, host, "again")
            assert lobby["phase"] == "lobby"
            if case := ending.get("case"):  # The Casebook sets the next one's options afresh.
                assert lobby["case"]["number"] == case["number"] + 1
            else:
                assert lobby["options"] == ending["options"]
            assert lobby["night"]["matches"][-1]["replay"] == ending["replay"]
            assert lobby["moment"]["match"] == ending["moment"]["match"] + 1


def comparable(matches, corpus):
    """It is the room, and not the game, that knows who came late. Format 5 added the others."""

    def blank(match):
        is_older = corpus.format < 5 or match.replay in dict(FIRST["keys"]["replays"])
        return {"partial": False} | ({"maximum": None, "grade": None} if is_older else {})

    return [replace(m, placings=[replace(p, **blank(m)) for p in m.placings]) for m in matches]


async def test_every_finished_match_has_the_result_that_its_game_reports(corpus, node):
    for room, stored in reading.logs(node).items():
        endings = {}
        for _, state in reading.states_along(*stored):
            if (match := state.match).replay and match.number not in endings:
                placings = tuple(match.game.placings(match.state, state.table))
                endings[match.number] = FinishedMatch(
                    number=match.number,
                    game=match.game.kind,
                    replay=match.replay,
                    placings=placings,
                )
        night = node.database.run(partial(read_night, room=room, state=state))
        assert comparable(night.matches, corpus) == comparable(endings.values(), corpus)


async def test_a_backup_of_it_is_restored(corpus, database_url):
    with Database(database_url) as database:
        restore_from(corpus.database, database)
    async with Node(database_url, FakeClock(corpus.record["time"])) as node:
        room = corpus.record["rooms"][0]
        phones = await reading.rejoin(node, room)
        assert_same(room["views"], [phone.view for phone in phones], room["code"])
        assert phones[0].view["night"]["matches"]


async def test_the_first_database_is_as_it_was(database_url):
    keys = FIRST["keys"]
    async with opened(FIRST_DATABASE, keys["time"], database_url) as node:
        shown = {
            "seats": [(await node.join(code, token=token)).view for code, token in keys["seats"]],
            "replays": [await reading.replay(node, *key) for key in keys["replays"]],
            "leaderboard": await node.get("/api/dailies/dabble/leaderboard", reading.DEVICE),
            "history": await node.get("/api/dailies/dabble/history", reading.DEVICE),
            **reading.word_list(node),
        }
    for replay in shown["replays"]:
        changes = (change["public"].items() for change in replay["changes"])
        replay["ending"] = {name: value for fields in changes for name, value in fields}
    assert_same(FIRST["shown"], shown, FIRST_DATABASE.name)
