from contextlib import suppress

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from parlour.web.limits import Bucket, Ration
from tests.support.refusals import refused
from tests.support.server import Server


@pytest.fixture
def strict(tmp_path):
    limits = {"ROOMS_PER_MINUTE": "2", "WRONG_CODES_PER_MINUTE": "2", "MESSAGES_PER_SECOND": "2"}
    with Server(tmp_path, env={f"PARLOUR_MAX_{k}": v for k, v in limits.items()}) as server:
        yield server


def from_address(address):
    return {"X-Forwarded-For": address}


def test_a_bucket_allows_a_burst_and_then_its_rate():
    bucket = Bucket(30, 1000, burst=60)
    assert sum(bucket.take(10_000) for _ in range(100)) == 60
    assert sum(bucket.take(10_000 + ms) for ms in range(1, 3002)) == 90


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"),
        ("::ffff:127.0.0.2", "127.0.0.2", "::ffff:127.0.0.3"),
    ],
)
def test_a_household_has_one_ration_however_its_address_is_written(clock, first, same, other):
    ration = Ration(clock, 1, "too_many_rooms", "Only {} a minute.")

    def take(address):
        ration.take(HTTPConnection({"type": "http", "client": (address, 1)}))

    take(first)
    with refused("too_many_rooms", "Only 1 a minute."):
        take(same)
    take(other)


def test_the_limits_name_themselves_and_spare_other_rooms(strict, clients):
    ours = strict.create_room("wobble")
    new_room = {"url": "api/rooms", "json": {"game": "wobble"}}
    theirs = strict.http.post(**new_room, headers=from_address("127.0.0.2")).json()["code"]

    answers = [strict.http.post(**new_room) for _ in range(4)]
    assert (answers[0].status_code, answers[-1].status_code) == (200, 429)
    assert "2 new rooms a minute" in answers[-1].text

    answers = [strict.http.get("api/rooms/AAAA") for _ in range(5)]
    assert (answers[1].status_code, answers[-1].status_code) == (404, 429)
    assert "2 wrong codes a minute" in answers[-1].text
    assert clients.open(strict, theirs).receive()["code"] == "too_many_codes"
    assert strict.http.get(f"api/rooms/{theirs}", headers=from_address("127.0.0.3")).is_success

    player = clients.join(strict, ours, "Ann")
    for number in range(15):
        player.send("command", id=number, command={"type": "lock"})
    refusal = player.receive("refused")
    assert (refusal["code"], refusal["id"] >= 9) == ("too_fast", True)
    assert "2 messages a second" in refusal["message"]


@pytest.mark.parametrize("size", [16 * 1024 + 1, 200_000])
def test_a_large_message_is_refused_with_the_limit(server, clients, size):
    code = server.create_room("wobble")
    player, other = clients.join(server, code, "Ann"), clients.join(server, code, "Bo")
    with suppress(ConnectionClosed):
        other.socket.send("x" * size)
    assert "16,384 bytes" in other.receive("refused")["message"]
    assert player.do("lock")["locked"]


def test_a_message_of_exactly_the_limit_is_read(server, clients):
    player = clients.open(server, server.create_room("wobble"))
    player.socket.send('{"type": "ping"}'.ljust(16 * 1024))
    assert player.receive()["type"] == "pong"
