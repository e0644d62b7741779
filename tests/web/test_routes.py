import re

import pytest

from tests.support.pages.letters_numbers import open_room, pick_letters
from tests.support.server import Server


def test_a_ready_server_is_healthy(server):
    assert server.http.get("healthz").status_code == 200


def test_a_room_is_opened_with_or_without_options(server, clients):
    code = server.http.post("api/rooms", json={"game": "wobble"}).json()["code"]
    assert server.http.get(f"api/rooms/{code.lower()}").json() == {
        "code": code,
        "game": "wobble",
        "phase": "lobby",
    }
    options = clients.watch(server, server.create_room("wobble", board=15)).view["options"]
    assert (options["board"], options["target"]) == (15, 50)


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b"", 400, "bad_request", "truncated"),
        (b"\xff\xfe", 400, "bad_request", "malformed"),
        (b'{"game": "\xff"}', 400, "bad_request", "UTF-8"),
        (b"{}", 400, "bad_request", "game"),
        (b'{"game": "chess"}', 400, "unknown_game", "wobble, letters-numbers"),
        (b'{"game": "wobble", "options": {"bored": 11}}', 400, "bad_options", "bored"),
        (b'{"game": "wobble", "options": {"target": 5}}', 400, "bad_options", "20"),
        (b'{"game": "wobble", "options": {"words": "2"}}', 400, "bad_options", '2, 4, "per-guess"'),
        (b'{"game": "wobble", "options": {"a": ' + b"[" * 9000, 400, "bad_request", "nested"),
        (b" " * 20_000, 413, "too_large", "16,384"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_refused_with_its_cause(server, body, status, code, cause):
    response = server.http.post("api/rooms", content=body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "path", ["api/rooms/AAAA", "api/rooms/%00", "api/replays/none", "api/replays/%00", "api/none"]
)
def test_what_is_not_there_is_a_plain_404(server, path):
    response = server.http.get(path)
    assert (response.status_code, set(response.json())) == (404, {"code", "message"})


def test_the_wrong_method_is_refused_like_anything_else(server):
    response = server.http.delete("api/rooms")
    assert (response.status_code, response.json()["code"]) == (405, "bad_method")
    assert response.headers["allow"] == "POST"


@pytest.mark.parametrize(
    ("path", "status", "base"),
    [
        ("", 200, "./"),
        ("about", 200, "./"),
        ("tv/BCDF", 200, "../"),
        ("no/such/page", 404, "../../"),
    ],
)
def test_every_page_finds_its_files_and_carries_the_policy(server, path, status, base):
    response = server.http.get(path)
    assert response.status_code == status
    assert f'<base href="{base}"' in response.text
    policy = response.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("host", "sockets"),
    [("party.example:81", " ws://party.example:81 wss://party.example:81"), ("party; example", "")],
)
def test_the_policy_allows_sockets_to_the_pages_host_if_it_is_a_plain_one(server, host, sockets):
    policy = server.http.get("", headers={"Host": host}).headers["content-security-policy"]
    assert policy.endswith(f"connect-src 'self'{sockets}")


def test_assets_are_compressed_and_cached(server):
    script = re.search(r'src="\./(assets/[^"]+\.js)"', server.http.get("").text)[1]
    headers = server.http.get(script).headers
    assert (headers["content-encoding"], "immutable" in headers["cache-control"]) == ("gzip", True)
    assert server.http.get("assets/gone.js").status_code == 404


def test_a_link_comes_with_a_qr_code(server):
    body = {"base": "https://party.example/games/", "path": "join/BCDF"}
    link = server.http.post("api/links", json=body).json()
    assert link["url"] == "https://party.example/games/join/BCDF"
    assert link["qr"]["path"].startswith("M4 4h7v1h-7z")


@pytest.mark.parametrize("path", ["x" * 900, "🎩" * 900], ids=["letters", "emoji"])
def test_a_link_too_long_to_scan_is_refused(server, path):
    response = server.http.post("api/links", json={"base": "https://party.example/", "path": path})
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_a_server_on_loopback_admits_that_no_phone_can_reach_it(server):
    link = server.http.post("api/links", json={"path": "join/BCDF"}).json()
    assert link == {"home": None, "url": None, "qr": None}


def test_neither_metrics_nor_logs_hold_names_codes_or_tokens(server, clients):
    code = server.create_room("letters-numbers")
    player = clients.join(server, code, "Quentin")
    player.do("start")
    metrics = server.http.get("metrics").text
    assert re.search(r"^parlour_command_seconds_count [1-9]", metrics, re.MULTILINE)
    assert "opened for letters-numbers" in server.log
    for secret in code, "Quentin", player.token:
        assert secret not in metrics + server.log


def test_the_metrics_do_not_count_a_secret_move(server, clients):
    def moves_counted():
        return re.search(r"command_seconds_count (\S+)", server.http.get("metrics").text)[1]

    player = clients.join(server, open_room(server), "Ann")
    player.do("start")
    pick_letters(player)
    player.do("answer", text="AT")
    before = moves_counted()
    assert player.do("answer", text="ON")["answer"] == "ON"
    assert moves_counted() == before


def test_a_proxy_may_pass_the_sub_path_on(tmp_path, clients):
    with Server(tmp_path, "--public-url", "https://party.example/games") as server:
        assert "https://party.example/games/" in server.log
        assert server.http.get("games").headers["location"] == "/games/"
        assert '<base href="../"' in server.http.get("games/tv/BCDF").text
        code = server.http.post("games/api/rooms", json={"game": "wobble"}).json()["code"]
        server.url += "games/"
        assert clients.watch(server, code).view["code"] == code
