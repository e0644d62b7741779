"""Real servers on real PostgreSQL and Redis, with the players of one room on different nodes."""

import signal
from contextlib import ExitStack
from types import SimpleNamespace

import psycopg
import pytest

from parlour import best_words
from tests.support.playing import PICKS, guesses, some_guess
from tests.support.programs.services import Postgres, Redis
from tests.support.server import Server, wait_until


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        flags = ["--database", postgres.url, "--redis", redis.url]
        nodes = [stack.enter_context(Server(tmp_path_factory.mktemp("node"), *flags)) for _ in "12"]
        wait_until(lambda: all("Connected to Redis" in node.log for node in nodes), "Redis")
        yield SimpleNamespace(postgres=postgres, redis=redis, nodes=nodes)


def split_table(cluster, clients, game, **options):
    code = cluster.nodes[0].create_room(game, **options)
    return [clients.join(node, code, name) for node, name in zip(cluster.nodes, "AB", strict=True)]


def detectives(cluster, clients):
    players = split_table(cluster, clients, "wobble", guesses=3)
    players[0].do("start")
    for player in players:
        player.until(lambda view: view["turn"] == "detectives")
    return players


def race(players, commands):
    """Send each player's command before reading any answer. Returns the kinds of answer."""
    for player, command in zip(players, commands, strict=True):
        player.send("command", id="race", command=command | player.view["moment"])
    return [player.receive("ack", "refused")["type"] for player in players]


def guess_and_be_seen(guesser, other):
    guess = some_guess(guesser.view, len(guesses(guesser.view)))
    guesser.do("guess", **guess)
    other.until(lambda view: guess["word"] in guesses(view))


def test_a_raced_buzz_has_one_winner(cluster, clients):
    players = split_table(cluster, clients, "letters-numbers", letters_rounds=1, numbers_rounds=0)
    players[0].do("start")
    for kind in PICKS:
        players[0].do("pick", kind=kind)
    for player in (*reversed(players), players[0]):
        player.do("ready")
    rounds = [p.until(lambda view: view["round"] and view["round"]["scramble"]) for p in players]
    buzz = {"type": "buzz", "text": best_words(rounds[0]["round"]["scramble"])[0]}
    answers = race(players, [buzz, buzz])
    assert sorted(answers) == ["ack", "refused"]
    for player in players:
        view = player.until(lambda view: view["round"]["stage"] == "reveal")
        assert [p["score"] for p in view["players"]] == [10 * (a == "ack") for a in answers]


def test_a_raced_last_guess_is_spent_once(cluster, clients):
    players = detectives(cluster, clients)
    for _ in range(2):
        guess_and_be_seen(*players)
    last = [{"type": "guess", **some_guess(players[0].view, n)} for n in (5, 6)]
    assert sorted(race(players, last)) == ["ack", "refused"]
    for player in players:
        assert len(guesses(player.until(lambda view: len(guesses(view)) > 2))) == 3


def test_typing_reaches_the_other_node(cluster, clients):
    typist, reader = detectives(cluster, clients)
    typist.send("draft", draft={"type": "guess", "sheet": 1, "text": "A"})
    assert reader.receive("draft")["draft"]["text"] == "A"


def test_a_daily_begun_on_one_node_is_played_on_the_other(cluster, clients):
    goes = [n.http.post("api/dailies/dabble", json={"name": "A"}).json() for n in cluster.nodes]
    assert [go["ranked"] for go in goes] == [True, False]
    player = clients.join(cluster.nodes[1], goes[0]["code"], token=goes[0]["token"])
    assert player.do("pass")["phase"] == "over"


def test_the_game_goes_on_when_a_node_is_killed(cluster, clients):
    ann, bo = detectives(cluster, clients)
    guess_and_be_seen(ann, bo)
    cluster.nodes[0].kill()
    try:
        ann = clients.join(cluster.nodes[1], bo.view["code"], token=ann.token)
        assert guesses(ann.view) == guesses(bo.view)
        guess_and_be_seen(ann, bo)
        ann.do("pass")
        bo.until(lambda view: view["phase"] == "over" or view["moment"]["round"] == 2)
    finally:
        cluster.nodes[0].start()


def test_the_game_goes_on_while_redis_is_down(cluster, clients):
    ann, bo = detectives(cluster, clients)
    node = cluster.nodes[1]
    cluster.redis.stop()
    try:
        guess_and_be_seen(ann, bo)
        guess_and_be_seen(bo, ann)
        wait_until(lambda: "Redis is down" in node.log, "the warning")
    finally:
        cluster.redis.start()
    wait_until(lambda: node.log.count("Connected to Redis") == 2, "Redis to be used again")


def test_moves_are_refused_while_postgresql_is_down_and_play_then_resumes(cluster, clients):
    ann, bo = detectives(cluster, clients)
    guess = some_guess(ann.view)
    cluster.postgres.stop()
    try:
        assert ann.attempt("guess", "one", **guess)["code"] == "unavailable"
        assert guesses(ann.sync()) == guesses(bo.sync()) == []
        wait_until(lambda: cluster.nodes[0].http.get("healthz").status_code == 503, "ill health")
    finally:
        cluster.postgres.start()
    for node in cluster.nodes:
        wait_until(lambda node=node: node.http.get("healthz").is_success, "recovery")
    wait_until(lambda: ann.attempt("guess", "one", **guess)["type"] == "ack", "the move")
    assert guesses(bo.until(guesses)) == [guess["word"]]


def test_a_node_that_freezes_in_a_commit_does_not_stop_the_other(cluster, clients):
    frozen, awake = split_table(cluster, clients, "wobble")
    with psycopg.connect(cluster.postgres.url) as blocker:
        blocker.execute("SELECT 1 FROM rooms WHERE code = %s FOR UPDATE", [awake.view["code"]])
        frozen.send("command", id="lock", command={"type": "lock"})
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        wait_until(lambda: blocker.execute(waiting).fetchone(), "the commit to begin")
        cluster.nodes[0].process.send_signal(signal.SIGSTOP)
    try:
        awake.send("command", id="vote", command={"type": "vote", "game": "manhunt"})
        assert awake.receive("ack", "refused") == {"type": "ack", "id": "vote"}
    finally:
        cluster.nodes[0].process.send_signal(signal.SIGCONT)
    assert frozen.receive("ack", "refused")["code"] == "unavailable"
    assert frozen.do("lock")["votes"]
