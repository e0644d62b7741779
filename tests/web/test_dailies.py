from datetime import UTC, date, datetime

import pytest

from parlour import daily_date
from parlour.games.dailies.model.puzzle import KINDS
from tests.support.dailies import DABBLE, plant_on
from tests.support.server import Server


def start(server, kind, name, **more):
    response = server.http.post(f"api/dailies/{kind}", json={"name": name, **more})
    assert response.status_code == 200, response.text
    return response.json()


def holding(secret):
    return {"Authorization": f"Bearer {secret}"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own zone is a day ahead of Chicago's for most of the day."""
    with Server(tmp_path_factory.mktemp("server"), env={"TZ": "Pacific/Kiritimati"}) as running:
        plant_on(running)
        yield running


def test_a_server_in_another_zone_keeps_chicagos_date(server):
    before = daily_date(datetime.now(UTC))
    dailies = server.http.get("api/dailies").json()
    assert date.fromisoformat(dailies["date"]) in (before, daily_date(datetime.now(UTC)))
    assert [puzzle["kind"] for puzzle in dailies["puzzles"]] == ["dabble", "murder", "case"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_puzzle_is_made_and_played_to_its_end_over_the_socket(server, clients, kind):
    go = start(server, kind, "Early", date="2026-01-01")
    client = clients.join(server, go["code"], token=go["token"])
    assert (client.view["phase"], client.view["number"], go["ranked"]) == ("playing", 1, False)
    assert not any(sheet["word"] for sheet in client.view["sheets"])
    while client.view["phase"] != "over":
        client.do("pass")
    assert all(sheet["word"] for sheet in client.view["sheets"])


def test_a_request_with_no_device_is_given_one_that_owns_its_name(server):
    device = start(server, "murder", "Fresh")["device"]
    assert not start(server, "case", "Fresh")["ranked"]
    assert start(server, "case", "Fresh", device=device)["ranked"]
    assert device not in server.log
    assert not any(device.encode() in file.read_bytes() for file in server.data.glob("*.db*"))


def test_nothing_gives_one_players_go_away_to_another(server, clients):
    done = start(server, "dabble", "Winner")
    winner = clients.join(server, done["code"], token=done["token"])
    answers = [new.word for new in DABBLE.laid.words]
    for sheet, word in (2, "MELON"), *enumerate(answers, 1):
        winner.do("guess", sheet=sheet, word=word)
    replay = f"api/replays/{winner.view['replay']}"

    go = start(server, "dabble", "Other")
    other = clients.join(server, go["code"], token=go["token"])
    other.attempt("guess", sheet=1, word="QQQQQQ")
    seen = [str(other.frames), str(go), server.http.get("metrics").text]
    statuses = {
        "api/dailies?name=Winner": 200,
        f"api/dailies/dabble/leaderboard?date={done['date']}": 200,
        "api/dailies/dabble/history": 200,
        f"api/rooms/{done['code']}": 404,
    }
    if server.http.get("api/dailies").json()["date"] == done["date"]:
        statuses |= {replay: 403, f"{replay}/review": 403}
    for path, status in statuses.items():
        for headers in {}, holding(go["device"]), holding(go["token"]):
            response = server.http.get(path, headers=headers)
            assert response.status_code == status, path
            seen.append(response.text)
    assert "Winner" in str(seen)
    secrets = [*answers, "MELON", done["code"], done["token"], done["device"], replay[-16:]]
    assert [secret for secret in secrets if secret in str(seen)] == []
    for path in replay, f"{replay}/review":
        assert "MELON" in server.http.get(path, headers=holding(done["token"])).text


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("api/rooms", {"game": "daily"}, 400, "unknown_game"),
        ("api/dailies/sudoku", {"name": "Ann"}, 404, "unknown_daily"),
        ("api/dailies/dabble", {}, 400, "bad_request"),
        ("api/dailies/dabble", {"name": " "}, 400, "bad_name"),
        ("api/dailies/dabble", {"name": "Ann", "device": ""}, 400, "bad_request"),
        ("api/dailies/dabble", {"name": "Ann", "date": "soon"}, 400, "bad_request"),
        ("api/dailies/dabble", {"name": "Ann", "date": "9999-12-31"}, 400, "bad_date"),
        ("api/dailies?date=2026-02-30", None, 400, "bad_date"),
        ("api/dailies/dabble/leaderboard?date=0001-01-01", None, 400, "bad_date"),
        ("api/dailies/sudoku/history", None, 404, "unknown_daily"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(server, path, body, status, code):
    response = server.http.request("GET" if body is None else "POST", path, json=body)
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_new_goes_count_against_the_limit_on_new_rooms(tmp_path):
    with Server(tmp_path, "--max-rooms-per-minute", 1) as server:
        server.create_room("wobble")
        refusal = server.http.post("api/dailies/dabble", json={"name": "Ann"})
        assert (refusal.status_code, refusal.json()["code"]) == (429, "too_many_rooms")
