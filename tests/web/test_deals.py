"""A real server deals by chance, and the tests' servers by a seed."""

from tests.support.pages.letters_numbers import open_room, pick_letters
from tests.support.server import AS_RELEASED, Server


def deals(server, clients, rooms=3):
    hosts = [clients.join(server, open_room(server), "Ann") for _ in range(rooms)]
    for host in hosts:
        host.do("start")
    return {pick_letters(host) for host in hosts}


def test_as_released_each_room_has_its_own_deal(tmp_path, clients):
    with Server(tmp_path, command=AS_RELEASED) as server:
        assert len(deals(server, clients)) > 1


def test_in_tests_every_room_has_the_same(server, clients):
    assert len(deals(server, clients)) == 1
