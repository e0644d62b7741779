"""Two records becoming one: by a move link, by the cookie, or by the owner's leave."""

from datetime import timedelta
from functools import partial

import pytest

from parlour.games.calendar import day_at
from parlour.millis import DAY
from parlour.records import joining
from parlour.rooms.model.people.keys import digest
from parlour.store.records import drills
from tests.support.records import (
    ANN,
    BO,
    begin_dabble,
    board,
    dabble,
    entries,
    finish_dabble,
    miss_a_conundrum,
    next_day,
    send,
    summary,
    table_of_two,
    win,
)
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

NEW = "a-new-phone"


def as_owner(node, work, *code):
    return node.database.run(lambda connection: work(connection, *code, node.clock.now()))


async def ask(node, device=NEW, name="ann"):
    return (await send(node, "POST", "api/record/requests", device, name=name)).json()["code"]


async def merge(node, giver, heir):
    assert (await send(node, "POST", "api/record/merge", giver, device=heir)).status_code == 200


async def test_the_owner_gives_a_lost_record_to_the_device_that_asked(any_node):
    node = any_node
    _, ann, bo = await table_of_two(node)
    await win(node, ann, bo)
    await dabble(node, "Ann", ANN)
    await miss_a_conundrum(node, NEW)
    code = await ask(node)
    assert await ask(node) == code
    assert len(await entries(node, NEW)) == 1

    (request,) = as_owner(node, joining.waiting)
    assert request == as_owner(node, joining.preview, code.lower())
    assert (request.lost.totals.matches, request.present.totals.drills) == (1, 1)
    as_owner(node, joining.join, code)

    assert [each["type"] for each in await entries(node, NEW)] == ["drill", "daily", "match"]
    assert await entries(node, ANN) == []
    assert not (await begin_dabble(node, "Ann", NEW))["ranked"]
    next_day(node)
    await dabble(node, "Ann", NEW)
    assert (await summary(node, NEW))["streaks"][0]["current"] == 2
    with refused("unknown_request"):
        as_owner(node, joining.join, code)


async def test_an_inherited_go_opens_to_its_heir_alone(node):
    await begin_dabble(node, "Ann", ANN)
    as_owner(node, joining.join, await ask(node))
    (go,) = (await node.get("api/dailies", NEW))["unfinished"]
    with refused("bad_token"):
        await node.join(go["code"], token=go["token"].replace(NEW, BO))
    replay = f"api/replays/{(await finish_dabble(node, go)).view['replay']}"

    assert await board(node) == ["Ann"]
    for secret in go["token"], NEW:
        await node.get(replay, secret)
    with refused("forbidden"):
        await node.get(replay, BO)


async def test_a_request_needs_a_name_that_another_device_holds(node):
    await begin_dabble(node, "Ann", ANN)
    assert await ask(node, ANN) == "own_name"
    assert await ask(node, name="Nobody") == "unknown_name"
    assert await ask(node, name=" ") == "bad_name"


async def test_a_request_ends_when_refused_stale_or_overtaken(node):
    await begin_dabble(node, "Ann", ANN)
    as_owner(node, joining.refuse, await ask(node))
    assert as_owner(node, joining.waiting) == []

    stale = await ask(node)
    node.clock.time += 8 * DAY
    with refused("unknown_request"):
        as_owner(node, joining.join, stale)

    await ask(node, BO)
    as_owner(node, joining.join, await ask(node))
    assert as_owner(node, joining.waiting) == []


async def test_of_two_ranked_goes_on_a_day_the_first_stands(any_node):
    node = any_node
    await dabble(node, "Annie", NEW)
    await dabble(node, "Ann", ANN)
    next_day(node)
    await begin_dabble(node, "Annie", NEW)  # And left unfinished.
    await dabble(node, "Ann", ANN)
    await merge(node, NEW, ANN)

    assert [each["ranked"] for each in await entries(node, ANN)] == [True, False, True]
    assert (await summary(node, ANN))["streaks"][0]["current"] == 2
    assert (await node.get("api/record/download", ANN))["names"] == ["ann", "annie"]
    await finish_dabble(node, (await node.get("api/dailies", ANN))["unfinished"][0])
    assert await board(node) == ["Ann"]


async def test_two_misses_of_a_word_become_one_and_a_shared_match_counts_once(any_node):
    node, today = any_node, day_at(any_node.clock.time)
    for device, days in (ANN, 5), (BO, 2):
        owner, due = drills.DrillOwner(digest(device), "conundrum"), today + timedelta(days)
        node.database.run(
            partial(drills.add_miss, owner=owner, word="BREAKFAST", due=lambda _, due=due: due)
        )
    _, ann, bo = await table_of_two(node)
    await win(node, ann, bo)
    await merge(node, BO, ANN)
    await merge(node, ANN, ANN)
    await win(node, ann, bo)

    saved = await node.get("api/record/download", ANN)
    assert [(m["due"], m["times"]) for m in saved["misses"]] == [(str(today + timedelta(2)), 2)]
    assert len(saved["entries"]) == 2


async def test_the_cookie_gives_a_secret_back_with_what_was_played_meanwhile(node):
    await node.post("api/device", device=ANN, fresh=True)
    await miss_a_conundrum(node, NEW)
    assert await node.post("api/device", device=NEW, fresh=True) == {"device": ANN}
    assert len(await entries(node, ANN)) == 1

    await node.post("api/device", device=BO)  # As after a move.
    assert await node.post("api/device", device=NEW, fresh=True) == {"device": BO}
    fresh = (await send(node, "DELETE", "api/record", BO)).json()
    assert await node.post("api/device", device=NEW, fresh=True) == fresh


@pytest.mark.parametrize(("origin", "secure"), [("http://127.0.0.1", 0), ("https://127.0.0.1", 1)])
async def test_the_cookie_is_lasting_and_hidden_from_scripts(node, origin, secure):
    response = await node.http.post("api/device", json={"device": ANN}, headers={"Origin": origin})
    flags = set(response.headers["set-cookie"].split("; ")[1:])
    assert flags == {"HttpOnly", "Max-Age=34560000", "SameSite=strict", *["Secure"] * secure}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:8001", "Host": "127.0.0.1:8000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Content-Type": "text/plain"},
    ],
    ids=str,
)
async def test_no_other_page_can_use_the_cookie(node, headers):
    await node.post("api/device", device=ANN)
    response = await node.http.post("api/device", json={"device": BO}, headers=headers)
    assert (response.status_code, response.headers.get("set-cookie")) == (403, None)
    assert (await node.http.get("api/record")).status_code == 403
    assert (await node.http.delete("api/record")).status_code == 403
