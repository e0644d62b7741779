import pytest
from starlette.datastructures import Headers

from parlour.web.addresses import home_address, is_own_origin
from parlour.web.settings import Settings
from tests.support.networks import pretend


@pytest.fixture
def adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4", "wlan0": "10.0.0.7"}
    pretend(monkeypatch, found)
    return found


@pytest.mark.parametrize(
    "came_by",
    [
        None,
        "http://localhost:8000/",
        "http://127.0.0.1:8000/",
        "http://[::1]:8000/",
        "javascript:x",
    ],
)
def test_a_screen_on_this_machine_is_given_the_lan_address(adapters, came_by):
    assert home_address(Settings(), came_by) == "http://10.0.0.7:8000/"


def test_a_home_network_is_preferred_to_another(adapters):
    adapters["wlan1"] = "192.168.1.20"
    assert home_address(Settings(port=9000)) == "http://192.168.1.20:9000/"


def test_the_public_url_comes_before_the_address_that_a_screen_came_by():
    came_by = "http://laptop.local:8000/"
    assert home_address(Settings(), came_by) == came_by
    assert (
        home_address(Settings(public_url="https://a.example/g"), came_by) == "https://a.example/g/"
    )


def test_there_may_be_no_address(adapters):
    assert home_address(Settings(host="127.0.0.1")) is None
    del adapters["wlan0"]
    assert home_address(Settings()) is None


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"host": "laptop:8000"}, True),
        ({"host": "laptop:8000", "origin": "http://laptop:8000"}, True),
        ({"host": "laptop", "origin": "https://laptop:8443"}, True),
        ({"host": "upstream", "origin": "https://party.example"}, True),
        ({"host": "upstream", "x-forwarded-host": "b.example", "origin": "http://b.example"}, True),
        ({"host": "laptop:8000", "origin": "http://laptop:9000"}, False),
        ({"host": "laptop:8000", "origin": "http://party.example"}, False),
        ({"host": "laptop:8000", "origin": "null"}, False),
        ({"host": "laptop:8000", "origin": "http://["}, False),
    ],
)
def test_a_socket_must_come_from_our_own_page(headers, allowed):
    settings = Settings(public_url="https://party.example/games/")
    assert is_own_origin(Headers(headers), settings) is allowed
