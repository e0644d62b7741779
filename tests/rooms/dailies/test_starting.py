import asyncio
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

import pytest

from parlour.games.registry import DAILIES
from parlour.millis import DAY, MINUTE
from parlour.store import dictionaries
from parlour.store.dailies import goes
from parlour.words.lexicon import standard_lexicon
from tests.support.dailies import plant
from tests.support.node import Node
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


async def test_only_the_first_go_is_ranked_even_if_it_is_abandoned(any_parlour):
    first, second = await any_parlour.start("Ann"), await any_parlour.start("Ann")
    assert (first.ranked, second.ranked) == (True, False)
    assert (await any_parlour.play(second))["ranked"] is False
    assert await any_parlour.board() == []
    assert (await any_parlour.start("Ann", kind="murder")).ranked


async def test_a_new_name_gives_a_device_no_second_first_go(any_parlour):
    await any_parlour.start("Ann", "phone")
    assert not (await any_parlour.start("Bob", "phone")).ranked


async def test_another_device_cannot_spend_a_names_go(any_parlour):
    await any_parlour.start("Ann", "hers", kind="murder")
    assert not (await any_parlour.start(" aNN ", "another")).ranked
    assert (await any_parlour.start("Ann", "hers")).ranked


@pytest.mark.parametrize("devices", [["one"] * 6, list("abcdef")])
async def test_simultaneous_first_goes_under_one_name_give_one_ranked_go(parlour, devices):
    started = await asyncio.gather(*(parlour.start("Ann", device) for device in devices))
    assert sum(go.ranked for go in started) == 1


async def test_two_nodes_agree_on_the_puzzle_and_on_who_went_first(postgres, clock, parlour_on):
    url = postgres.new_database()
    async with Node(url, clock) as one, Node(url, clock, seed=1) as two:
        both = parlour_on(one), parlour_on(two)
        for name, here, there in ("Ann", "a", "a"), ("Bob", "b", "c"):
            started = await asyncio.gather(both[0].start(name, here), both[1].start(name, there))
            assert sum(go.ranked for go in started) == 1
        phones = [await both[1].open(go) for go in started]
        ends = [await phone.do("pass") for phone in phones]
        assert ends[0]["sheets"] == ends[1]["sheets"]


async def test_a_failed_start_spends_nothing(parlour, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(goes, "begin", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await parlour.start("Ann", "lost")
    assert (await parlour.start("Ann", "found")).ranked
    assert (await parlour.start("Bob", "lost")).ranked


async def test_a_go_does_not_end_unless_its_result_is_saved(parlour, monkeypatch):
    phone = await parlour.open(await parlour.start("Ann"))
    with monkeypatch.context() as patch:
        patch.setattr(goes, "finish", lambda *_: 1 / 0)
        with refused("fault"):
            await phone.do("pass")
    assert (await phone.do("pass"))["phase"] == "over"
    assert await parlour.board() == [(1, "Ann")]


@pytest.mark.parametrize("day", ["2027-03-13", "2027-03-14", "2027-11-06", "2027-11-07"])
async def test_a_go_that_crosses_midnight_counts_for_the_day_it_began(parlour, day):
    day = date.fromisoformat(day)
    plant(parlour.node.database, day)
    parlour.turn_to(day + timedelta(days=1), plus=-MINUTE)
    late = await parlour.start("Ann")
    parlour.node.clock.time += 2 * MINUTE
    assert (await parlour.dailies("Ann")).unfinished[0].code == late.code
    await parlour.play(late)
    assert (await parlour.board(day=day), await parlour.board()) == ([(1, "Ann")], [])
    early = await parlour.start("Ann")
    assert (early.ranked, early.number) == (True, late.number + 1)


async def test_an_earlier_day_is_practice_and_a_later_one_is_refused(parlour):
    earlier = await parlour.start("Ann", day=parlour.today - timedelta(days=1))
    assert not earlier.ranked
    with refused("bad_date"):
        await parlour.start("Ann", day=parlour.today + timedelta(days=1))
    assert (await parlour.start("Ann", day=parlour.today)).ranked


async def test_a_puzzle_is_made_once_however_many_ask(node, parlour_on, monkeypatch):
    made, dabble = [], DAILIES["dabble"]
    counted = replace(dabble, make=lambda *a: made.append(a) or dabble.make(*a))
    monkeypatch.setitem(DAILIES, "dabble", counted)
    parlour = parlour_on(node)
    await asyncio.gather(*map(parlour.start, "ABCDE"))
    assert len(made) == 1


async def test_a_go_outlasts_a_restart_a_new_dictionary_and_a_month(node, parlour_on):
    parlour = parlour_on(node)
    day, go = parlour.today, await parlour.start("Ann")
    puzzle = await node.site.puzzles.get(DAILIES["dabble"], day)
    await (await parlour.open(go)).do("guess", sheet=1, word=puzzle.laid.words[0].word)
    unused = {new.word for new in puzzle.laid.words}
    words = set(standard_lexicon().vocabulary(2)) - unused
    node.database.run(partial(dictionaries.use_imported, name="Club", imported=words))
    await node.restart(after=30 * DAY)
    await node.upkeep.tidy()

    (resumed,) = (await parlour.dailies("Ann")).unfinished
    assert (resumed.code, resumed.token) == (go.code, go.token)
    assert (await parlour.open(resumed)).view["guesses_left"] == 14
    phone = await parlour.open(await parlour.start("Bob", day=day))
    for sheet, new in enumerate(puzzle.laid.words, 1):
        await phone.do("guess", sheet=sheet, word=new.word)
    assert (phone.view["dictionary"], phone.view["winner"]) == ("Club", "detectives")


async def test_a_dictionary_too_thin_for_the_dailies_is_passed_over(node, parlour_on):
    node.database.run(partial(dictionaries.use_imported, name="Tiny", imported=["CAT", "DOG"]))
    parlour = parlour_on(node)
    phone = await parlour.open(await parlour.start("Ann"))
    assert phone.view["dictionary"] == standard_lexicon().name


async def test_a_daily_has_no_watchers_no_guests_and_no_room_commands(parlour):
    go = await parlour.start("Ann")
    with refused("forbidden"):
        await parlour.node.watch(go.code)
    for name in "Ann", "Bob":
        with refused("forbidden"):
            await parlour.node.join(go.code, name)
    with refused("bad_token"):
        await parlour.node.join(go.code, token=(await parlour.start("Bob")).token)
    phone = await parlour.open(go)
    for command in "pause", "leave", "lock", "hide_code":
        with refused("forbidden"):
            await phone.do(command)


async def test_a_replay_needs_its_token_until_the_day_ends(parlour):
    go = await parlour.start("Ann")
    node, replay = parlour.node, f"api/replays/{(await parlour.play(go))['replay']}"
    parlour.turn_to(parlour.today + timedelta(days=1), plus=-1)
    for token in "", (await parlour.start("Bob")).token:
        with refused("forbidden"):
            await node.get(replay, token)
    assert "PLANET" in str(await node.get(replay, go.token))
    node.clock.time += 1
    assert "PLANET" in str(await node.get(f"{replay}/review"))
