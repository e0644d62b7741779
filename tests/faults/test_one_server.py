"""One real server on SQLite, when the disk, the process or a phone misbehaves."""

import json
import socket
from contextlib import closing, suppress

import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.playing import guesses, lone_detective, some_guess
from tests.support.server import PATIENCE, Server, wait_until

MIB = 2**20


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def mid_game(server, clients):
    player = lone_detective(server, clients, guesses=3)
    player.do("guess", **some_guess(player.view))
    return player


def raw_socket(server, code):
    """A watcher's socket that reads nothing after the handshake."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{code}"))
    line.sendall(protocol.connect().serialize())
    assert b" 101 " in line.recv(1024)
    line.sendall(Frame(Opcode.TEXT, b'{"type": "watch"}').serialize(mask=True))
    return closing(line)


def open_sockets(server):
    lines = server.http.get("metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("parlour_sockets "))


def test_a_killed_server_carries_on_with_every_acknowledged_move(own_server, clients):
    before = mid_game(own_server, clients)
    own_server.restart()
    after = clients.join(own_server, before.view["code"], token=before.token)
    assert after.view == before.view
    assert len(guesses(after.do("guess", **some_guess(after.view, 1)))) == 2


def test_a_stopped_server_tells_its_phones_and_exits_cleanly(own_server, clients):
    player = mid_game(own_server, clients)
    assert own_server.stop() == 0
    assert player.close_code() == 1012
    own_server.start()
    assert clients.join(own_server, player.view["code"], token=player.token).view == player.view


def test_a_full_disk_refuses_moves_until_there_is_room(own_server, clients):
    player = mid_game(own_server, clients)
    code, before, guess = player.view["code"], player.view, some_guess(player.view, 1)
    process = psutil.Process(own_server.process.pid)
    # No file may be written past this point, and the database's log is already longer.
    process.rlimit(psutil.RLIMIT_FSIZE, (8192, psutil.RLIM_INFINITY))

    refusal = player.attempt("guess", "one", **guess)
    assert (refusal["code"], "disk is full" in refusal["message"]) == ("unavailable", True)
    assert own_server.http.post("api/rooms", json={"game": "wobble"}).status_code == 503
    wait_until(lambda: own_server.http.get("healthz").status_code == 503, "ill health")
    assert player.sync() == clients.join(own_server, code, token=player.token).view == before

    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    wait_until(lambda: own_server.http.get("healthz").is_success, "recovery")
    assert len(guesses(player.do("guess", command_id="one", **guess))) == 2
    assert own_server.log.count("Moves are being refused") == 1


def test_a_phone_that_never_reads_holds_nobody_up_and_is_not_sent_every_view(tmp_path, clients):
    with Server(tmp_path, "--max-messages-per-second", 10_000) as server:
        code = server.create_room("wobble", powers=True, board=15)
        host = clients.join(server, code, "Ann")
        with raw_socket(server, code) as deaf:
            # Well over what the kernel will hold for it.
            changes = 12 * MIB // len(json.dumps(host.view, separators=",:"))
            for number in range(changes):
                assert host.attempt("lock", locked=number % 2 == 0)["type"] == "ack"
                host.forget()
            host.do("hide_code")
            deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, MIB)
            received = bytearray()
            while b'"code_hidden":true' not in received[-MIB:]:
                more = deaf.recv(MIB // 2)
                assert more, "It has been cut off."
                received += more
    assert 0 < received.count(b'"type":"view"') < changes / 2


@pytest.mark.parametrize("opcode", [Opcode.TEXT, Opcode.PING])
def test_a_flood_is_cut_off_and_its_table_plays_on(server, clients, opcode):
    player = mid_game(server, clients)
    wait_until(lambda: open_sockets(server) == 1, "earlier sockets to close")
    flood = Frame(opcode, b'{"type": "ping"}').serialize(mask=True) * 5000
    with raw_socket(server, player.view["code"]) as flooder:
        with suppress(ConnectionError):
            flooder.sendall(flood)
        assert len(guesses(player.do("guess", **some_guess(player.view, 1)))) == 2
        wait_until(lambda: open_sockets(server) == 1, "the flooder to be dropped")
    assert 'parlour_refusals_total{code="too_fast"}' in server.http.get("metrics").text
