from collections import Counter
from functools import partial

import pytest
from msgspec import json
from sqlalchemy import delete, func, select

from parlour import best_words, solve_numbers
from parlour.games.calendar import day_at
from parlour.millis import DAY, MINUTE, SECOND
from parlour.rooms.model.people.keys import digest
from parlour.store import dictionaries, tables
from parlour.store.engines import sqlite_url
from parlour.store.records import drills
from parlour.store.rooms import log
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from tests.golden.playing import best_answer
from tests.support.node import Node
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

ANN = "Ann's device"


@pytest.fixture
async def any_node(database_url, clock):
    async with Node(database_url, clock) as node:
        yield node


async def begin(node, kind, device=ANN, **options):
    drill = await node.post(f"api/drills/{kind}", device=device, options=options)
    return await node.join(drill["code"], token=drill["token"])


async def solve(phone):
    command, text = best_answer(phone.view["round"])
    view = await phone.do(command, text=text)
    return view if command == "buzz" else await phone.do("ready")


async def give_up(phone):
    return await phone.do("ready")


async def second_round(node, kind, device=ANN):
    """A new drill, at the round in which the first of any returns is dealt."""
    phone = await begin(node, kind, device)
    await solve(phone)
    await phone.do("again")
    return phone


def record(node, device=ANN):
    found = node.database.run(partial(drills.drills_of, device=digest(device)))
    return [(each.kind, each.rounds, each.points, each.maximum) for each in found]


def missed(node):
    return [each.word for each in node.database.run(partial(drills.misses_of, device=digest(ANN)))]


def rows(node, table):
    return node.database.run(lambda each: each.scalar(select(func.count()).select_from(table)))


def plant_misses(node, kind, words):
    owner, today = drills.DrillOwner(digest(ANN), kind), day_at(node.clock.time)
    node.database.run(lambda c: [drills.add_miss(c, owner, w, lambda _: today) for w in words])


@pytest.mark.parametrize("kind", ["letters", "numbers", "conundrum"])
async def test_the_first_view_is_a_round_and_each_reveal_is_on_the_record(node, kind):
    phone = await begin(node, kind)
    first = next(frame["view"] for frame in phone.frames if frame["type"] == "view")["round"]
    assert (first["kind"], first["deadline"]) == (kind, node.clock.time + 30 * SECOND)
    best = (await solve(phone))["round"]["maximum"]
    assert record(node) == [(kind, 1, best, best)]
    assert (await phone.do("again"))["round"]["number"] == 2
    view = await give_up(phone)
    maximum = best + view["round"]["maximum"]
    assert view["totals"] == {"rounds": 2, "points": best, "maximum": maximum}
    assert record(node) == [(kind, 2, best, maximum)]


@pytest.mark.parametrize("kind", ["letters", "conundrum"])
async def test_a_miss_returns_days_later_at_growing_intervals_until_it_is_got(any_node, kind):
    node = any_node
    view = await give_up(await begin(node, kind))
    word, disguises = view["lesson"]["word"], [view["round"]["letters"] + view["round"]["scramble"]]
    assert view["lesson"] == {"word": word, "found": False, "returned": False}
    assert standard_lexicon().tier(word) <= EVERYDAY

    for days, play in (3, give_up), (6, give_up), (12, solve):
        await node.restart(after=(days - 1) * DAY)
        assert not (await solve(await second_round(node, kind)))["lesson"]["returned"]
        await node.restart(after=DAY)
        assert not (await solve(await second_round(node, kind, "Bo's")))["lesson"]["returned"]
        phone = await second_round(node, kind)
        assert word not in str(phone.frames)
        tiles = phone.view["round"]["letters"] + phone.view["round"]["scramble"]
        assert Counter(word) <= Counter(tiles)
        assert tiles not in disguises
        disguises.append(tiles)
        lesson = (await play(phone))["lesson"]
        assert lesson == {"word": word, "found": play is solve, "returned": True}
    assert missed(node) == []


async def test_any_word_as_long_as_the_one_missed_will_do_and_a_shorter_will_not(node):
    plant_misses(node, "letters", ["LISTEN"])
    for answer, left in ("LINES", ["LISTEN"]), ("SILENT", []):
        phone = await second_round(node, "letters")
        await phone.do("answer", text=answer)
        await phone.do("ready")
        assert missed(node) == left
        await node.restart(after=6 * DAY)


@pytest.mark.parametrize("kind", ["letters", "conundrum"])
async def test_a_word_that_has_been_banned_does_not_return_even_in_a_drill_under_way(node, kind):
    plant_misses(node, kind, ["BREAKFAST", "CHOCOLATE", "GREYHOUND"])
    node.database.run(partial(dictionaries.rule, changes={"BREAKFAST": False}))
    phone = await begin(node, kind)
    await solve(phone)
    node.database.run(partial(dictionaries.rule, changes={"CHOCOLATE": False}))
    await phone.do("again")
    assert (await give_up(phone))["lesson"]["word"] == "GREYHOUND"


async def test_a_device_keeps_only_so_many_misses(any_node):
    words = standard_lexicon().vocabulary(EVERYDAY, 7)[: drills.MOST_MISSES + 3]
    plant_misses(any_node, "letters", words)
    assert len(missed(any_node)) == drills.MOST_MISSES


async def test_the_grades_differ_in_the_steps_of_the_solver_s_shortest_route(node):
    phone = await begin(node, "numbers")
    for grade, steps in {"easy": {1, 2}, "medium": {3}, "hard": {4}, "expert": {5}}.items():
        await phone.do("options", options={"grade": grade})
        for _ in range(5):
            round_ = (await phone.do("again"))["round"]
            solution = solve_numbers(round_["numbers"], round_["target"])
            assert solution.value == round_["target"]
            assert len(solution.steps) in steps
    assert record(node) == []


async def test_the_clock_stops_or_starts_at_once_and_stays_so(node):
    phone = await begin(node, "conundrum")
    scramble = phone.view["round"]["scramble"]
    await phone.do("options", options={"clock": False})
    await node.clock.run_for(MINUTE)
    assert (phone.view["round"]["stage"], phone.view["round"]["scramble"]) == ("thinking", scramble)
    await solve(phone)
    assert (await phone.do("again"))["round"]["deadline"] is None
    await phone.do("options", options={"clock": True})
    await node.clock.run_for(30 * SECOND)
    assert phone.view["totals"] == {"rounds": 2, "points": 10, "maximum": 20}


async def test_it_carries_on_after_a_restart(any_node):
    phone = await second_round(any_node, "letters")
    await phone.do("answer", text=(word := best_words(phone.view["round"]["letters"])[0]))
    before = phone.view
    await any_node.restart(after=5 * MINUTE)
    phone = await any_node.join(before["code"], token=phone.token)
    assert (phone.view["answer"], phone.view["totals"]) == (word, before["totals"])
    assert phone.view["round"]["deadline"] == any_node.clock.time + 30 * SECOND
    totals = (await phone.do("ready"))["totals"]
    assert record(any_node) == [("letters", 2, totals["maximum"], totals["maximum"])]


async def test_walking_away_from_a_round_is_no_miss_but_an_answer_left_behind_counts(node):
    await begin(node, "conundrum")
    phone = await begin(node, "numbers")
    await phone.do("answer", text=best_answer(phone.view["round"])[1])
    await node.drop_everyone()
    await node.clock.run_for(MINUTE)
    assert (record(node), missed(node)) == ([("numbers", 1, 10, 10)], [])


async def test_a_drill_left_for_hours_gives_way_to_another(node):
    phone = await begin(node, "letters", clock=False)
    await node.restart(after=7 * 60 * MINUTE)
    phone = await node.join(phone.view["code"], token=phone.token)
    assert (await solve(phone))["totals"]["rounds"] == 1
    with refused("drill_over"):
        await phone.do("again")


async def test_nothing_grows_however_long_it_goes_on(node):
    phone, sizes = await begin(node, "conundrum"), []
    read = partial(log.read_current_match, room=node.room(phone.view["code"]).id)
    for _ in range(80):
        await solve(phone)
        view = await phone.do("again")
        sizes.append(len(json.encode([view, node.database.run(read)])))
    assert max(sizes[40:]) - min(sizes[40:]) < 10
    assert (view["night"]["id"], view["night"]["matches"]) == (None, [])


async def test_its_log_is_cleared_and_its_figures_stay(tmp_path, clock):
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock, keep_replays_for=DAY) as node:
        await begin(node, "letters", clock=False)
        phone = await begin(node, "conundrum")
        await phone.draft(text="A")
        await give_up(phone)
        await node.upkeep.save_drafts()
        assert [rows(node, each) for each in (tables.drafts, tables.replays, tables.results)] == [
            0
        ] * 3
        await node.restart(after=DAY + SECOND)
        await node.upkeep.tidy()
        assert [rows(node, each) for each in (tables.rooms, tables.entries)] == [0, 0]
        assert (rows(node, tables.drills), record(node)) == (1, [("conundrum", 1, 0, 10)])
        assert len(missed(node)) == 1


async def test_a_drill_whose_record_has_been_erased_adds_nothing_to_it(node):
    phone = await begin(node, "conundrum")
    node.database.run(lambda connection: connection.execute(delete(tables.drills)))
    assert (await give_up(phone))["totals"]["rounds"] == 1
    assert (record(node), missed(node)) == ([], [])


async def test_nobody_else_gets_in_and_there_is_no_table_to_run(node):
    phone = await begin(node, "letters")
    code = phone.view["code"]
    for attempt in node.watch(code), node.join(code, "You"), phone.do("pause"):
        with refused("forbidden"):
            await attempt
    with refused("unknown_game"):
        await node.create(phone.view["game"])
    await give_up(phone)
    for command, why in ("start", "already_started"), ("ready", "too_late"):
        with refused(why):
            await phone.do(command)


async def test_a_bad_start_is_refused_by_name(tmp_path, clock):
    async with Node(sqlite_url(tmp_path / "parlour.db"), clock, rooms_per_minute=3) as node:
        with refused("unknown_drill"):
            await begin(node, "sums")
        with refused("bad_options"):
            await begin(node, "numbers", grade="brutal")
        node.database.run(partial(dictionaries.use_imported, name="Few", imported=["CAT"]))
        with refused("no_conundrum"):
            await begin(node, "conundrum")
        assert (await give_up(await begin(node, "letters")))["totals"]["rounds"] == 1
        with refused("too_many_rooms"):
            await begin(node, "letters")
