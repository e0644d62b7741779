"""A busy server's computer players think in a second process, and nobody can tell."""

import asyncio
import signal
from functools import partial

import psutil
import pytest

from parlour.games.wobble.game import WOBBLE
from parlour.loadtest.crowd import gather
from parlour.loadtest.plan import Plan
from parlour.node.thinking.question import Question
from parlour.node.thinking.thinkers import BETWEEN_HELPERS, BUSY_THOUGHTS, BUSY_WITHIN
from parlour.store import dictionaries
from parlour.web import thinker
from parlour.words.lexicon import standard_lexicon
from tests.support.letters_numbers import Studio
from tests.support.match import Match
from tests.support.server import PATIENCE, Server, wait_until

pytestmark = pytest.mark.anyio


class Hiring:
    """A node that hires when it is busy, and a count of what is thought on its own threads."""

    def __init__(self, node, monkeypatch):
        self.node, self.on_threads = node, 0
        answer = Question.answer

        def counted(question, lexicon):
            self.on_threads += 1
            return answer(question, lexicon)

        monkeypatch.setattr(Question, "answer", counted)
        node.services.tasks.start(node.services.thinkers.hire_when_busy(thinker.__name__))
        self.question = question_for(wobble())

    async def think(self, question=None, dictionary=None):
        """The command, and whether the helper thought of it."""
        services, before = self.node.services, self.on_threads
        dictionary = dictionary or services.lexicons.current
        lexicon = await services.lexicons.load(dictionary)
        async with asyncio.timeout(PATIENCE):
            command = await services.thinkers.think(question or self.question, dictionary, lexicon)
        return command, self.on_threads == before

    async def keep_busy(self):
        """Until the helper answers. Returns its process."""
        async with asyncio.timeout(PATIENCE):
            while not (await self.think())[1]:  # noqa: ASYNC110 (a process is starting)
                await asyncio.sleep(0.01)
        (helper,) = helpers()
        return helper

    async def let_pass(self, span):
        clock = self.node.clock
        clock.time += span
        clock.fire_due()
        await asyncio.sleep(0)


@pytest.fixture
async def hiring(node, monkeypatch):
    yield Hiring(node, monkeypatch)
    await node.crash()
    assert not helpers()


def helpers(parent=None):
    return list(filter(is_helper, psutil.Process(parent).children()))


def is_helper(process):
    try:
        return thinker.__name__ in process.cmdline()
    except psutil.Error:
        return False


def wobble(*computers, **options):
    match = Match(WOBBLE, standard_lexicon(), "Ann", **options)
    for number, strength in enumerate(computers):
        match.join(f"Cog {number}", computer=strength)
    match.send("Ann", {"type": "start"})
    return match


def question_for(match, seed=2**127):
    turn = match.game.computers.next_turn(match.state, match.table)
    return turn and Question(match.game, turn.seat, match.view, match.private(turn.seat), seed)


def questions_of_both_games():
    for skill, powers in ("rookie", False), ("crafty", True), ("fiendish", True):
        match = wobble("casual", "sharp", skill=skill, powers=powers)
        while match.phase == "playing":
            yield question_for(match)
            match.play_computer()
    studio = Studio("Ann", letters_rounds=2, numbers_rounds=2, conundrum=False)
    for strength in "beginner", "expert", "perfect":
        studio.join(strength, computer=strength)
    studio.start()
    while studio.phase == "playing":
        if studio.round.picker == "Ann":
            studio.finish_pick()
        while question := question_for(studio):
            yield question
            studio.play_computer()
        studio.reveal()
        studio.move_on()


async def test_the_helper_plays_just_as_a_thread_would(hiring):
    await hiring.keep_busy()
    kinds = set()
    for question in questions_of_both_games():
        expected = question.answer(standard_lexicon()).command
        assert await hiring.think(question) == (expected, True)
        kinds.add(expected.__struct_config__.tag)
    assert kinds >= {"lay", "guess", "power", "pick", "answer"}

    faulty = hiring.question._replace(public=None)
    with pytest.raises(Exception) as on_a_thread:  # noqa: PT011 (whatever the rules make of it)
        faulty.answer(standard_lexicon())
    with pytest.raises(on_a_thread.type):
        await hiring.think(faulty)
    assert (await hiring.think())[1]


async def test_a_party_starts_no_process(hiring):
    for _ in range(3 * BUSY_THOUGHTS):
        await hiring.think()
        await hiring.let_pass(2 * BUSY_WITHIN // BUSY_THOUGHTS)
    assert not helpers()


async def test_a_helper_that_dies_in_thought_loses_no_move_and_is_replaced(hiring, caplog):
    first = await hiring.keep_busy()
    expected, _ = await hiring.think()
    first.suspend()
    waiting = [asyncio.create_task(hiring.think()) for _ in range(3)]
    await asyncio.sleep(0)
    waiting.pop().cancel()
    first.kill()
    assert await asyncio.gather(*waiting) == [(expected, False)] * 2
    assert "play on without it" in caplog.text

    for _ in range(BUSY_THOUGHTS):
        await hiring.think()
    assert not helpers()
    await hiring.let_pass(BETWEEN_HELPERS)
    assert await hiring.keep_busy() != first


async def test_each_table_is_thought_for_with_its_own_dictionary(hiring):
    node = hiring.node
    await hiring.keep_busy()
    old, (usual, _) = node.services.lexicons.current, await hiring.think()
    word = "".join(tile.letter for tile in usual.tiles).upper()
    node.database.run(partial(dictionaries.rule, changes={word: False}))
    await node.services.lexicons.refresh()
    ruled, by_helper = await hiring.think()
    assert (ruled != usual, by_helper) == (True, False)
    assert await hiring.think(dictionary=old) == (usual, True)

    await hiring.let_pass(BETWEEN_HELPERS)
    await hiring.keep_busy()
    assert await hiring.think() == (ruled, True)
    assert await hiring.think(dictionary=old) == (usual, False)


@pytest.mark.parametrize(
    "how", [signal.SIGKILL, pytest.param(signal.SIGINT, marks=pytest.mark.slow)]
)
async def test_a_real_server_hires_under_load_and_leaves_no_process_behind(tmp_path, how):
    def finish_once_hired(*_):
        if crowd and "think in a second process" in server.log:
            crowd.finish()

    crowd = None
    with Server(tmp_path, "--max-rooms-per-minute", 100) as server:
        plan = Plan(urls=(server.url,), tables=BUSY_THOUGHTS, players=1, rate=50)
        async with gather(plan, finish_once_hired) as crowd:
            report = await crowd.play(PATIENCE, typing=False, grace=PATIENCE)
            await asyncio.gather(*(table.next_move() for table in crowd.tables))
        assert (report.refusals, report.unfinished) == ({}, 0)
        (helper,) = helpers(server.process.pid)
        server.stop(how)
        wait_until(lambda: not is_helper(helper), "the helper to end")
