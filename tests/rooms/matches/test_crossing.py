"""Nothing crosses from one match, or one moment, to the next."""

from functools import partial

import pytest

from parlour.games.commands import Start
from parlour.millis import SECOND
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.commands import End
from parlour.rooms.model.decide import decide
from tests.support.playing import (
    ONE_ROUND,
    finish_round,
    guesses,
    let_the_house_escape,
    some_guess,
    start_clock,
    wait_for_house,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

LINE = {"type": "guess", "sheet": 1, "text": "A"}


@pytest.fixture
async def detectives(node, clock):
    """Two detectives, whose turn it is."""
    _, ann, bo = await node.table("wobble", "Ann", "Bo", target=20)
    await ann.do("start")
    await wait_for_house(clock, ann)
    return ann, bo


async def test_the_last_games_pass_does_not_end_this_ones_turn(node, clock):
    _, ann = await node.table("wobble", "Ann", target=20)
    await let_the_house_escape(clock, ann)
    late = next(view["moment"] for view in ann.views if view["turn"] == "detectives")
    await ann.do("again")
    await ann.do("start")
    before = await wait_for_house(clock, ann)
    assert before["moment"] == late | {"match": 2}
    with refused("stale"):
        await ann.do("pass", **late)
    with refused("stale"):
        await ann.send("command", id="in the frame", command={"type": "pass"}, **late)
    assert ann.view == before


@pytest.mark.parametrize("kind", ["pass", "start", "lock", "end"])
async def test_any_command_from_before_a_switch_is_stale(detectives, kind):
    ann, _ = detectives
    await ann.do("end")
    before = await ann.do("switch", game="letters-numbers")
    with refused("stale"):
        await ann.do(kind, match=2)
    assert ann.view == before


async def test_another_games_command_with_no_moment_cannot_be_read(node):
    _, ann = await node.table("wobble", "Ann")
    await ann.do("switch", game="letters-numbers")
    with refused("bad_command"):
        await ann.do("pass")


async def test_commands_saved_in_an_earlier_match_are_acknowledged_again(detectives, node):
    ann, _ = detectives
    sent = [("guess", some_guess(ann.view)), ("end", {}), ("switch", {"game": "letters-numbers"})]
    for kind, fields in sent:
        await ann.do(kind, kind, **fields)
    await ann.do("switch", game="wobble")
    await node.restart()
    ann = await node.join(ann.view["code"], token=ann.token)
    before = ann.view
    for kind, fields in sent:
        assert await ann.do(kind, kind, **fields) == before
    assert guesses(before) == []


async def test_the_houses_move_for_a_match_that_was_ended_is_dropped(node, clock, monkeypatch):
    _, ann = await node.table("wobble", "Ann")
    await ann.do("start")
    room, think = node.room(ann.view["code"]), node.services.workshop.do

    async def think_while_the_host_starts_over(bench, work):
        monkeypatch.undo()
        for command in End(), Start():
            await room.change(partial(decide, seat=ann.player, command=command, aim=Aim()))
        return await think(bench, work)

    monkeypatch.setattr(node.services.workshop, "do", think_while_the_host_starts_over)
    await clock.run_for(SECOND)
    assert (ann.view["moment"]["match"], ann.view["sheets"]) == (2, [])
    assert (await wait_for_house(clock, ann))["sheets"]


async def test_a_draft_that_waited_for_a_slow_socket_ends_with_its_moment(detectives, clock):
    ann, bo = detectives
    bo.block()
    await ann.do("guess", **some_guess(ann.view))
    await ann.draft(**LINE)
    await bo.draft(**LINE)
    await ann.do("pass")
    await wait_for_house(clock, ann)
    assert [frame["type"] for frame in await bo.unblock()] == ["view"]
    assert bo.view["round"] == 2


@pytest.mark.parametrize("late", [{"match": 0}, {"round": 0}, {"stage": "mastermind"}])
async def test_a_draft_typed_in_another_moment_is_dropped(detectives, late):
    ann, bo = detectives
    assert await ann.send("draft", draft=LINE, **ann.view["moment"] | late) == []
    assert bo.drafts == []
    assert await ann.send("draft", draft=LINE, **ann.view["moment"])
    assert bo.drafts == [(ann.player, LINE)]


async def test_a_line_is_not_shown_at_the_same_turn_of_the_next_match(detectives, node, clock):
    ann, _ = detectives
    await ann.draft(**LINE)
    await ann.do("end")
    await ann.do("start")
    await wait_for_house(clock, ann)
    assert (await node.watch(ann.view["code"])).drafts == []


async def test_a_replay_has_no_draft_of_the_match_before_even_from_the_same_instant(node):
    _, ann = await node.table("letters-numbers", "Ann", **ONE_ROUND)
    for word in "OLD", "NEW":
        await start_clock(ann)
        await ann.draft(text=word)
        replay = (await finish_round(ann))["replay"]
        await ann.do("again")
    typed = (await node.get(f"api/replays/{replay}"))["drafts"]
    assert [each["draft"]["text"] for each in typed] == ["NEW"]
