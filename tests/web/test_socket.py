import json
from random import Random

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.playing import lone_detective, some_guess
from tests.support.server import Server


def test_a_welcome_comes_before_the_view_and_an_ack_before_its_change(server, clients):
    player = clients.join(server, server.create_room("wobble"), "Ann")
    assert player.view["host"] == player.player
    player.send("command", id=7, command={"type": "lock"})
    player.until(lambda view: view["locked"])
    assert [frame["type"] for frame in player.frames] == ["welcome", "view", "ack", "view"]
    assert player.frames[2] == {"type": "ack", "id": 7}


def test_a_wrong_code_is_refused_and_closed(server, clients):
    client = clients.open(server, "AAAA")
    assert client.receive()["code"] == "unknown_room"
    assert client.close_code() == 4404


def test_a_name_in_use_is_refused_and_the_socket_may_try_another(server, clients):
    code = server.create_room("wobble")
    clients.join(server, code, "Sam")
    other = clients.open(server, code)
    other.send("join", name=" sam ")
    assert other.receive()["code"] == "name_taken"
    other.send("join", name="Sam 2")
    assert other.receive()["type"] == "welcome"


def test_a_name_takes_a_seat_whose_socket_no_longer_answers(server, clients):
    code = server.create_room("wobble")
    frozen = clients.join(server, code, "Sam")
    frozen.socket.protocol.send_frame = lambda frame: None  # No pong will ever go out.
    assert clients.join(server, code, "sam").player == frozen.player
    assert frozen.receive("refused")["code"] == "replaced"
    del frozen.socket.protocol.send_frame


def test_leaving_is_acknowledged_before_the_socket_closes(server, clients):
    player = clients.join(server, server.create_room("wobble"), "Ann")
    assert player.attempt("leave")["type"] == "ack"
    assert player.close_code() == 4401


def test_a_watcher_cannot_move(server, clients):
    screen = clients.watch(server, server.create_room("wobble"))
    assert screen.attempt("start")["code"] == "no_seat"


def test_another_sites_page_cannot_open_a_socket(server, clients):
    code = server.create_room("wobble")
    clients.open(server, code, origin=server.url.rstrip("/"))
    with pytest.raises(InvalidStatus, match="403"):
        clients.open(server, code, origin="https://elsewhere.example")


def test_a_refused_move_changes_nothing(server, clients):
    player = lone_detective(server, clients)
    before, guess = player.sync(), some_guess(player.view)
    answers = [
        player.attempt("guess", **guess | {"word": "Q" * len(guess["word"])}),
        player.attempt("guess", **guess | {"word": guess["word"] + "S"}),
        player.attempt("guess", **guess | {"sheet": 99}),
        player.attempt("guess", **guess | {"round": 5}),
        player.attempt("guess", sheet="one"),
        player.attempt("lay", tiles=[{"row": 5, "col": 5, "letter": "A"}]),
        player.attempt("buzz", text="ELSEWHERE"),
    ]
    assert {answer["type"] for answer in answers} == {"refused"}
    assert len({answer["message"] for answer in answers}) == len(answers)
    assert player.sync() is before


def test_the_round_may_ride_on_the_frame(server, clients):
    player = lone_detective(server, clients)
    player.send("command", id="a", round=9, command={"type": "pass"})
    assert player.receive("ack", "refused")["code"] == "stale"


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "hello",
        "[]",
        b"\xff\x00",
        '{"type": "dance"}',
        '{"type": "command", "command": {"type": "start"}}',
        '{"type": "command", "id": "a", "command": 5}',
        '{"type": "join", "name": "\\ud800"}',
        '{"type": "draft", "draft": {"type": "guess"}}',
        '{"type": "ping", "x": ' + "[" * 9000,
    ],
    ids=lambda frame: ascii(frame)[:30],
)
def test_a_malformed_frame_is_refused_and_the_socket_lives(server, clients, frame):
    player = clients.join(server, server.create_room("wobble"), "Ann")
    before = player.view
    player.socket.send(frame)
    assert player.receive()["code"] in ("bad_frame", "bad_command", "bad_draft")
    assert player.sync() is before


SEEDS = {
    "wobble": [
        {"type": "guess", "sheet": 1, "word": "CRANE"},
        {"type": "guess", "sheet": 1, "text": "CR.NE"},
        {"type": "lay", "tiles": [{"row": 5, "col": 5, "letter": "A", "blank": True, "slot": 0}]},
        {"type": "power", "power": "wiretap", "sheet": 1, "position": 0, "slots": [0]},
        {"type": "options", "options": {"board": 11, "guesses": "auto", "powers": True}},
        {"type": "allow", "player": "p1", "allowed": True},
        {"type": "add_computer", "strength": "sharp"},
    ],
    "letters-numbers": [
        {"type": "pick", "kind": "large"},
        {"type": "answer", "text": "(25 + 4) x 3 = 87"},
        {"type": "buzz", "text": "WORD"},
        {"type": "options", "options": {"seconds": 30, "letters_rounds": 0}},
    ],
}
ODD = [None, True, -1, 0, 10**30, 1e308, "", "\x00", "ß", "İ", "٣", "x" * 500, [], [[]], {}]


def mutated(value, random):
    if random.random() < 0.15:
        return random.choice(ODD)
    if isinstance(value, dict):
        return {k: v if k == "type" else mutated(v, random) for k, v in value.items()}
    return [mutated(item, random) for item in value] * 2 if isinstance(value, list) else value


def scratched(text, random):
    at = random.randrange(len(text))
    return text[:at] + random.choice(["", '"', "\\", "{", "]", "9" * 30]) + text[at + 1 :]


def test_no_frame_makes_the_server_raise(tmp_path, clients):
    random = Random(0)
    with Server(tmp_path, "--max-messages-per-second", 100_000) as server:
        for game, seeds in SEEDS.items():
            options = {"powers": True} if game == "wobble" else {"letters_rounds": 0}
            code = server.create_room(game, **options)
            players = [clients.join(server, code, name) for name in ("Ann", "Bo")]
            players[1].attempt("seat", role="mastermind")
            for number in range(2000):
                if number == 300:
                    players[0].attempt("start")
                body = mutated(random.choice(seeds), random)
                kind = random.choice(["command", "draft"])
                text = json.dumps({"type": kind, "id": number, kind: body})
                player = random.choice(players)
                player.socket.send(scratched(text, random) if random.random() < 0.2 else text)
                if number % 100 == 0:
                    assert all(each.sync() for each in players)
            codes = {frame.get("code") for each in players for frame in each.frames}
            assert {"bad_frame", "bad_command", "bad_draft"} < codes
            assert "fault" not in codes
