"""The path of a command, on one node."""

import asyncio
from functools import partial
from itertools import permutations

import pytest

from parlour.millis import MINUTE, SECOND
from parlour.store import dictionaries
from parlour.store.errors import StoreUnavailableError
from parlour.store.rooms import log
from parlour.words.lexicon import standard_lexicon
from tests.support.playing import (
    ONE_ROUND,
    connected,
    finish_round,
    guesses,
    some_guess,
    start_clock,
    wait_for_house,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def detectives(node, clock):
    """Two detectives, whose turn it is."""
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    await ann.do("start")
    await wait_for_house(clock, ann)
    return ann, bo


def fail_next_write(monkeypatch, node, *, after_saving):
    write = node.database.write

    async def failing(work, **options):
        monkeypatch.undo()
        if after_saving:
            await write(work, **options)
        raise StoreUnavailableError("The line went dead.")

    monkeypatch.setattr(node.database, "write", failing)


async def test_a_resent_command_is_acknowledged_and_applied_once(detectives, node):
    ann, _ = detectives
    guess = some_guess(ann.view)
    for _ in range(2):
        await ann.do("guess", "one", **guess)
    await node.restart()
    ann = await node.join(ann.view["code"], token=ann.token)
    assert guesses(await ann.do("guess", "one", **guess)) == [guess["word"]]


async def test_a_command_resent_very_late_is_still_harmless(node):
    _, ann = await node.table("wobble", "Ann")
    await ann.do("lock", "early")
    await ann.do("start", "refused if new")
    for _ in range(70):
        await ann.do("lock", locked=False)
    await ann.do("start", "refused if new")
    assert not (await ann.do("lock", "early"))["locked"]


async def test_two_players_may_use_the_same_command_id(detectives):
    ann, bo = detectives
    await ann.do("guess", "1", **some_guess(ann.view))
    await bo.do("guess", "1", **some_guess(ann.view, 1))
    assert len(guesses(ann.view)) == 2


async def test_a_raced_last_guess_is_spent_once(detectives):
    ann, bo = detectives
    await ann.do("guess", **some_guess(ann.view))
    race = [phone.do("guess", **some_guess(ann.view, n)) for n, phone in enumerate(detectives, 1)]
    outcomes = await asyncio.gather(*race, return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["RuleError", "dict"]
    assert len(guesses(bo.view)) == 2


@pytest.mark.parametrize("meant_for", [{"round": 0}, {"round": 1, "stage": "mastermind"}])
async def test_a_command_meant_for_another_moment_is_refused(detectives, meant_for):
    ann, _ = detectives
    with refused("stale"):
        await ann.do("pass", **meant_for)
    assert (await ann.do("pass", **ann.view["moment"]))["round"] == 2


async def test_a_move_that_was_not_saved_is_not_shown(detectives, node, monkeypatch):
    ann, bo = detectives
    guess, seen = some_guess(ann.view), len(bo.views)
    fail_next_write(monkeypatch, node, after_saving=False)
    with refused("unavailable"):
        await ann.do("guess", "one", **guess)
    assert len(bo.views) == seen
    assert guesses(await ann.do("guess", "one", **guess)) == [guess["word"]]


async def test_a_move_whose_confirmation_was_lost_counts_once(detectives, node, monkeypatch):
    ann, bo = detectives
    guess = some_guess(ann.view)
    fail_next_write(monkeypatch, node, after_saving=True)
    with refused("unavailable"):
        await ann.do("guess", "one", **guess)
    await ann.do("guess", "one", **guess)
    assert guesses(bo.view) == [guess["word"]]


async def test_laying_ahead_sends_outsiders_nothing(node):
    code, max_, ann = await node.table("wobble", "Max", "Ann")
    screen = await node.watch(code)
    await max_.do("seat", role="mastermind")
    await max_.do("start")
    await max_.do("lay", tiles=opening_play(max_.view["racks"]["now"]))
    await max_.do("pass")
    seen = len(ann.views), len(screen.views)
    for tiles in plays_of_one_tile(max_.view["racks"]["next"]):
        if not (await max_.draft(type="lay", tiles=tiles))["refusal"]:
            await max_.do("lay", tiles=tiles, ahead=True)
    assert max_.view["staged"]
    assert (len(ann.views), len(screen.views)) == seen
    assert ann.drafts == screen.drafts == []
    assert not any("racks" in view for view in ann.views + screen.views)


def opening_play(rack):
    pairs = permutations((tile["letter"] for tile in rack), 2)
    word = next(pair for pair in pairs if "".join(pair) in standard_lexicon())
    return [{"row": 5, "col": col, "letter": letter} for col, letter in enumerate(word, 5)]


def plays_of_one_tile(rack):
    squares = [(4, 5), (6, 5), (4, 6), (6, 6), (5, 4), (5, 7)]
    letters = {tile["letter"] for tile in rack} - {"?"}
    return [[{"row": r, "col": c, "letter": x}] for r, c in squares for x in sorted(letters)]


async def test_a_detectives_line_reaches_every_other_screen_and_latecomers(detectives, node):
    ann, bo = detectives
    await ann.draft(type="guess", sheet=1, text="A")
    screen = await node.watch(ann.view["code"])
    line = [(ann.player, {"type": "guess", "sheet": 1, "text": "A"})]
    assert (bo.drafts, screen.drafts, ann.drafts) == (line, line, [])


async def test_a_phone_that_stops_reading_gets_every_answer_and_only_the_newest_view(node):
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    ann.block()
    for command in "lock", "hide_code":
        await ann.do(command)
    assert (bo.view["locked"], ann.view["locked"]) == (True, False)
    assert [frame["type"] for frame in await ann.unblock()] == ["ack", "ack", "view"]
    assert (ann.view["locked"], ann.view["code_hidden"]) == (True, True)


async def test_a_private_draft_reaches_nobody(node):
    code, ann, bo = await node.table("letters-numbers", "Ann", "Bo")
    await start_clock(ann)
    await ann.draft(text="SECRET")
    assert bo.drafts == (await node.watch(code)).drafts == []


async def test_an_answer_is_late_even_before_the_timer_has_fired(node, clock):
    _, ann = await node.table("letters-numbers", "Ann")
    await start_clock(ann)
    await clock.run_for(29 * SECOND)
    clock.time += SECOND
    with refused("stale"):
        await ann.do("answer", text="AT", stage="thinking")


@pytest.mark.parametrize("down_for", [300, 5 * MINUTE])
async def test_time_when_no_server_ran_is_given_back(node, clock, down_for):
    code, ann = await node.table("letters-numbers", "Ann")
    await start_clock(ann)
    await clock.run_for(12 * SECOND)
    for _ in range(2):
        await node.restart(after=down_for)
    ann = await node.join(code, token=ann.token)
    assert ann.view["round"]["deadline"] == clock.now() + 18 * SECOND


async def test_a_sleeping_laptop_fires_no_deadline_when_it_wakes(node, clock):
    _, ann = await node.table("letters-numbers", "Ann")
    await start_clock(ann)
    clock.time += 10 * MINUTE
    await clock.settle()
    assert ann.view["round"]["deadline"] == clock.now() + 30 * SECOND


async def test_players_have_their_grace_after_a_restart(node, clock):
    code, ann, _ = await node.table("wobble", "Ann", "Bo")
    await node.restart(after=MINUTE)
    ann = await node.join(code, token=ann.token)
    assert connected(ann.view) == ["Ann", "Bo"]
    await clock.run_for(10 * SECOND)
    assert connected(ann.view) == ["Ann"]


async def test_a_deadline_is_met_in_a_room_that_nobody_has_open(node, clock):
    code, ann = await node.table("letters-numbers", "Ann")
    await start_clock(ann)
    entries = partial(log.read, room=node.room(code).id, after=node.room(code).journal.seq)
    await node.restart()
    await clock.run_for(29 * SECOND)
    assert node.database.run(entries) == []
    await clock.run_for(3 * SECOND)
    assert "revealed" in node.database.run(entries)[0].events


async def test_an_idle_room_leaves_memory_and_comes_back_the_same(detectives, node, clock):
    ann, bo = detectives
    code = (await ann.do("guess", **some_guess(ann.view)))["code"]
    for phone in ann, bo:
        phone.drop()
    await clock.run_for(11 * SECOND)
    before = node.room(code).state
    await clock.run_for(MINUTE)
    await node.upkeep.tidy()
    assert code not in node.directory
    await node.watch(code)
    assert node.room(code).state == before


async def test_a_running_game_keeps_its_dictionary_and_the_next_takes_the_new_one(node):
    code, ann = await node.table("letters-numbers", "Ann", **ONE_ROUND)
    letters = (await start_clock(ann))["round"]["letters"]
    node.database.run(partial(dictionaries.use_imported, name="Mine", imported=[letters]))
    await node.restart()
    ann = await node.join(code, token=ann.token)
    await ann.do("answer", text=letters)
    view = await finish_round(ann)
    assert view["dictionary"] != "Mine"
    assert view["players"][0]["score"] == 0
    await ann.do("again")
    assert (await ann.do("start"))["dictionary"] == "Mine"


async def test_tokens_are_stored_only_as_digests(node):
    code, ann = await node.table("wobble", "Ann")
    await ann.do("start")
    stored = str(node.database.run(partial(log.read, room=node.room(code).id)))
    assert "Ann" in stored
    assert ann.token not in stored
