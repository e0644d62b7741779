"""Erasing a record really removes it."""

import pytest
from sqlalchemy import select

from parlour.games.calendar import day_at
from parlour.millis import SECOND
from parlour.rooms.model.people.keys import digest
from parlour.store import tables
from parlour.store.records import devices
from tests.support.dailies import plant
from tests.support.node import Node
from tests.support.playing import ONE_ROUND
from tests.support.records import (
    ANN,
    BO,
    begin_dabble,
    board,
    dabble,
    entries,
    miss_a_conundrum,
    next_day,
    send,
    table_of_two,
    win,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

NAME = "Zuleika"


def rows(node):
    """Everything that is stored, by table."""
    return node.database.run(
        lambda connection: {
            table: connection.execute(select(table)).all()
            for table in tables.metadata.sorted_tables
        }
    )


async def erase(node, device=ANN):
    response = await send(node, "DELETE", "api/record", device)
    assert response.status_code == 200, response.text
    return response.json()["device"]


async def play_alone(node):
    """Leaves a row in every table that holds a device. Returns the phones."""
    await begin_dabble(node, "Bo", BO)
    host = await node.join(await node.create("letters-numbers", **ONE_ROUND), NAME, device=ANN)
    await win(node, host, host)
    phones = host, await dabble(node, NAME, ANN), await miss_a_conundrum(node, ANN)
    await begin_dabble(node, NAME, ANN)
    await send(node, "POST", "api/record/requests", ANN, name="Bo")
    await node.upkeep.save_drafts()
    return phones


def test_every_table_with_a_device_is_listed():
    assert set(devices.TABLES) == {t for t in tables.metadata.sorted_tables if "device" in t.c}


async def test_nothing_is_left_of_what_was_played_alone(any_node):
    node = any_node
    phones = await play_alone(node)
    before = rows(node)
    assert all(digest(ANN) in str(before[table]) for table in devices.TABLES)
    assert before[tables.drafts]

    assert await erase(node) != ANN
    await node.clock.run_for(20 * SECOND)
    after = rows(node)
    assert NAME.lower() not in str(after).lower()
    assert digest(ANN) not in str(after)
    assert [len(after[t]) for t in (tables.rooms, tables.goes, tables.names)] == [1, 1, 1]
    assert not any(after[t] for t in (tables.drafts, tables.results, tables.nights, tables.replays))
    assert [phone.dismissed for phone in phones] == ["unknown_room"] * 3
    with refused("unknown_room"):
        await node.join(phones[1].view["code"], token=phones[1].token)


async def test_no_bytes_linger_in_a_sqlite_file(node):
    def stored():
        files = node.database.file.parent.glob("parlour.db*")
        return b"".join(file.read_bytes() for file in files if file.suffix != ".db-shm").lower()

    await play_alone(node)
    traces = NAME.lower().encode(), digest(ANN).encode()
    assert all(trace in stored() for trace in traces)
    await erase(node)
    assert not any(trace in stored() for trace in traces)


async def test_a_shared_match_stays_for_the_others_and_does_not_come_back(any_node):
    node = any_node
    code, ann, bo = await table_of_two(node)
    ending = await win(node, ann, bo)
    theirs = await entries(node, BO)
    fresh = await erase(node)

    assert (await entries(node, ANN), await entries(node, BO)) == ([], theirs)
    await node.get(f"api/replays/{ending['replay']}")
    ann.drop()
    await node.clock.settle()
    ann = await node.join(code, token=ann.token, device=fresh)
    later = await win(node, ann, bo)
    assert [each["replay"] for each in await entries(node, fresh)] == [later["replay"]]


@pytest.mark.parametrize("device", [BO, None])
async def test_a_table_that_somebody_has_since_joined_stays(node, device):
    code = await node.create("letters-numbers", **ONE_ROUND)
    ann = await node.join(code, "Ann", device=ANN)
    await win(node, ann, ann)
    bo = await node.join(code, "Bo", device=device)
    await erase(node)
    assert bo.dismissed is None


async def test_erasing_buys_no_second_ranked_go_under_the_same_name(any_node):
    node = any_node
    await dabble(node, "Ann", ANN)
    fresh = await erase(node)
    assert await board(node) == []
    for device in ANN, fresh:
        assert (await node.get("api/dailies", device, name="ann"))["name_is_taken"]
        assert not (await begin_dabble(node, "Ann", device))["ranked"]

    next_day(node)
    await node.upkeep.tidy()
    assert rows(node)[tables.resting_names] == []
    assert (await begin_dabble(node, "Ann", fresh))["ranked"]


async def test_another_node_lets_go_of_an_erased_room(postgres, clock):
    url = postgres.new_database()
    async with Node(url, clock) as here, Node(url, clock, seed=1) as there:
        plant(here.database, day_at(clock.time))
        go = await begin_dabble(here, "Ann", ANN)
        phone = await there.join(go["code"], token=go["token"])
        await erase(here)
        await there.upkeep.poll()
        await clock.settle()
        assert phone.dismissed == "unknown_room"
