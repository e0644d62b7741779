"""The demonstration that may come between the host's Start and a room's first match of a game."""

import pytest

from parlour.games.registry import GAMES
from parlour.millis import DAY, MINUTE, SECOND
from tests.support.node import Node
from tests.support.playing import let_the_house_escape
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

STUDIO = "letters-numbers"
LENGTH = GAMES["wobble"].demonstration
PRACTICE = {"type": "practice", "guess": "COT", "answer": "CAT"}


def stage(phone):
    return phone.view["phase"], phone.view["demonstration"] is not None


@pytest.mark.parametrize("game", [kind for kind, game in GAMES.items() if game.demonstration])
async def test_the_game_starts_by_itself_within_a_minute_with_any_latecomer(node, clock, game):
    code, ann, _ = await node.table(game, "Ann", "Bo")
    shown = (await ann.do("demonstrate"))["demonstration"]
    assert shown["began_at"] == clock.now() < shown["ends_at"] < clock.now() + MINUTE
    await clock.run_for(shown["ends_at"] - clock.now() - 1)
    cy = await node.join(code, "Cy")
    assert (cy.view["phase"], cy.view["demonstration"]) == ("lobby", shown)
    await clock.run_for(1)
    assert stage(cy) == ("playing", False)
    assert cy.player in [player["id"] for player in cy.view["players"]]


async def test_a_second_tap_changes_nothing_and_a_plain_start_skips_it(node, clock):
    _, ann = await node.table("wobble", "Ann")
    first = await ann.do("demonstrate")
    await clock.run_for(200)
    assert await ann.do("demonstrate") == first
    await ann.do("start")
    assert stage(ann) == ("playing", False)


async def test_it_is_refused_just_as_a_start_is(node):
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    with refused("not_host"):
        await bo.do("demonstrate")
    for phone in ann, bo:
        await phone.do("sit_out")
    with refused("no_detectives"):
        await ann.do("demonstrate")
    await bo.do("sit_out", out=False)
    await ann.do("demonstrate")
    assert stage(ann) == ("lobby", True)
    await ann.do("start")
    with refused("already_started"):
        await ann.do("demonstrate")


async def test_each_game_is_shown_once_across_switches_and_restarts(node, clock):
    code, ann = await node.table("wobble", "Ann")
    await ann.do("demonstrate")
    await ann.do("switch", game=STUDIO)
    await clock.run_for(MINUTE)
    assert stage(ann) == ("lobby", False)
    await ann.do("demonstrate")
    assert stage(ann) == ("lobby", True)
    await ann.do("switch", game="wobble")
    await node.restart()
    ann = await node.join(code, token=ann.token)
    await ann.do("demonstrate")
    assert stage(ann) == ("playing", False)


async def test_a_room_that_has_played_a_game_is_not_shown_it(node):
    _, ann = await node.table("wobble", "Ann")
    await ann.do("start")
    await ann.do("end")
    await ann.do("demonstrate")
    assert stage(ann) == ("playing", False)


@pytest.mark.parametrize("goes", ["leaves", "drops"])
async def test_the_game_starts_without_a_host_who_has_gone(node, clock, goes):
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    await ann.do("demonstrate")
    if goes == "leaves":
        await ann.do("leave")
    ann.drop()
    await clock.run_for(LENGTH)
    assert (*stage(bo), bo.view["host"]) == ("playing", False, bo.player)


async def test_the_lobby_comes_back_if_the_last_detective_has_left(node, clock):
    _, ann, bo = await node.table("wobble", "Ann", "Bo")
    await ann.do("seat", role="mastermind")
    await ann.do("demonstrate")
    await bo.do("leave")
    await clock.run_for(LENGTH)
    assert stage(ann) == ("lobby", False)


async def test_a_game_starts_and_waits_for_phones_that_have_gone_to_sleep(node, clock):
    code, ann = await node.table(STUDIO, "Ann")
    screen = await node.watch(code)
    await ann.do("demonstrate")
    ann.drop()
    await clock.run_for(5 * MINUTE)
    assert stage(screen) == ("playing", False)
    assert screen.view["round"]["stage"] == "picking"


@pytest.mark.parametrize(
    ("down_for", "phase"), [(SECOND, "playing"), (LENGTH + SECOND, "playing"), (DAY // 2, "lobby")]
)
async def test_it_outlasts_a_restart_but_not_a_night(node, clock, down_for, phase):
    code, ann = await node.table("wobble", "Ann")
    await ann.do("demonstrate")
    await node.restart(after=down_for)
    ann = await node.join(code, token=ann.token)
    await clock.run_for(LENGTH)
    assert stage(ann) == (phase, False)


async def test_it_and_the_finale_put_each_other_away(node, clock):
    _, ann = await node.table("wobble", "Ann", target=20)
    await let_the_house_escape(clock, ann)
    await ann.do("switch", game=STUDIO)
    await ann.do("finish_night")
    assert (await ann.do("demonstrate"))["night"]["awards"] is None
    await ann.do("finish_night")
    await clock.run_for(MINUTE)
    assert stage(ann) == ("lobby", False)
    assert ann.view["night"]["awards"] is not None


@pytest.mark.parametrize("screen", [True, False])
async def test_phones_are_told_whether_a_shared_screen_is_playing_it(node, screen):
    code, ann = await node.table("wobble", "Ann")
    if screen:
        await node.watch(code)
    assert (await ann.do("demonstrate"))["demonstration"]["on_screen"] is screen


async def test_a_practice_guess_is_marked_and_no_part_of_the_replay(node, clock):
    _, ann = await node.table("wobble", "Ann", target=20)
    assert await ann.draft(**PRACTICE) is None
    await ann.do("demonstrate")
    await clock.run_for(20 * SECOND)
    assert await ann.draft(**PRACTICE) == {"type": "practice", "marks": "B.B"}
    started_at = clock.now()
    ending = await let_the_house_escape(clock, ann)
    replay = await node.get(f"api/replays/{ending['replay']}")
    assert (replay["started_at"], replay["drafts"]) == (started_at, [])


async def test_another_node_starts_the_game_if_the_first_dies(postgres, clock):
    url = postgres.new_database()
    async with Node(url, clock) as one, Node(url, clock, seed=1) as two:
        await one.upkeep.beat()
        code, ann = await one.table("wobble", "Ann")
        bo = await two.join(code, "Bo")
        await ann.do("demonstrate")
        assert bo.view["demonstration"] == ann.view["demonstration"]
        await one.crash()
        await clock.run_for(LENGTH + SECOND)
        assert stage(bo) == ("playing", False)
