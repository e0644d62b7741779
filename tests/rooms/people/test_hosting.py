import pytest

from parlour.millis import MINUTE, SECOND
from tests.support.playing import start_clock
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("lock", {}),
        ("hide_code", {}),
        ("pause", {}),
        ("end", {}),
        ("family", {}),
        ("finish_night", {}),
        ("make_host", {"player": "p2"}),
        ("rename", {"player": "p1", "name": "Annie"}),
        ("switch", {"game": "letters-numbers"}),
        ("remove", {"player": "p1"}),
        ("add_computer", {"strength": "casual"}),
        ("options", {"options": {"board": 13}}),
    ],
)
async def test_only_the_host_runs_the_table(node, kind, fields):
    _, _, guest = await node.table("wobble", "Ann", "Bo")
    with refused("not_host"):
        await guest.do(kind, **fields)


async def test_a_locked_room_takes_watchers_and_its_own_players_only(node):
    code, ann = await node.table("wobble", "Ann")
    await ann.do("lock")
    with refused("locked"):
        await node.join(code, "Bo")
    assert (await node.watch(code)).view["locked"]
    assert (await node.join(code, token=ann.token)).player == ann.player
    await ann.do("lock", locked=False)
    assert len((await node.join(code, "Bo")).view["players"]) == 2


async def test_removing_a_player_revokes_their_token(node):
    code, ann, bo = await node.table("wobble", "Ann", "Bo")
    view = await ann.do("remove", player=bo.player)
    assert ([player["name"] for player in view["players"]], bo.dismissed) == (["Ann"], "removed")
    with refused("bad_token"):
        await node.join(code, token=bo.token)
    with refused("unknown_player"):
        await ann.do("remove", player=bo.player)


async def test_a_host_who_leaves_is_followed_by_a_person(node):
    code, ann = await node.table("letters-numbers", "Ann")
    await ann.do("add_computer", strength="casual")
    bo = await node.join(code, "Bo")
    await ann.do("leave")
    assert bo.view["host"] == bo.player


async def test_a_computer_player_needs_a_seat_and_a_known_strength(node):
    code, ann, *_ = await node.table("wobble", "Ann", "Bo", "cog")
    with refused("bad_strength", "casual, sharp"):
        await ann.do("add_computer", strength="godlike")
    computer = (await ann.do("add_computer", strength="sharp"))["players"][-1]
    assert (computer["name"], computer["computer"]) == ("Sprocket", "sharp")
    with refused("table_full"):
        await ann.do("add_computer", strength="sharp")
    with refused("name_taken"):
        await node.join(code, "sprocket")


async def test_a_pause_stops_the_clock_and_the_moves(node, clock):
    _, ann = await node.table("letters-numbers", "Ann")
    await start_clock(ann)
    await clock.run_for(10 * SECOND)
    view = await ann.do("pause")
    assert view["round"]["deadline"] - view["paused_at"] == 20 * SECOND
    await clock.run_for(MINUTE)
    with refused("paused"):
        await ann.do("answer", text="AT")
    view = await ann.do("pause", paused=False)
    assert view["round"]["deadline"] == clock.now() + 20 * SECOND
    await clock.run_for(20 * SECOND - 1)
    assert ann.view["round"]["stage"] == "thinking"
    await clock.run_for(1)
    assert ann.view["round"]["stage"] == "reveal"
