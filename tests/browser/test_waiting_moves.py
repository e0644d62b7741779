"""What a player is told of their moves when the network is slow, or gone."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible
from tests.support.pages.devices import SMALL_PHONE, button, choose_from_menu, join
from tests.support.pages.letters_numbers import open_room, pick_letters, tap_tiles
from tests.support.proxy import Proxy


@pytest.fixture
def table(devices, server, clients):
    """A host, and a phone behind a proxy that has spelt a word while the clock runs."""
    devices.expect_outage()
    code = open_room(server)
    host = clients.join(server, code, "Ann")
    with Proxy(server) as proxy:
        phone = join(devices.phone(f"{proxy.url}join/{code}", SMALL_PHONE), "Bo")
        host.do("start")
        word = pick_letters(host)[:3]
        tap_tiles(phone, word)
        yield host, phone, proxy, word


def notices(phone):
    return phone.get_by_role("complementary", name="Notices")


@pytest.mark.parametrize("trouble", ["slow", "gone"])
def test_a_move_shows_as_waiting_until_it_has_counted(table, trouble):
    host, phone, proxy, word = table
    proxy.delay(up=60) if trouble == "slow" else proxy.go_offline()
    button(phone, "Submit").tap()
    expect(notices(phone)).to_contain_text(f"“{word}” is waiting for the network.")
    assert not host.sync()["players"][1]["answered"]
    proxy.mend()
    proxy.cut()
    expect(button(phone, "Change answer")).to_be_visible()
    expect(notices(phone)).not_to_contain_text(word)


def test_a_changed_answer_that_misses_the_reveal_is_reported(table):
    host, phone, proxy, word = table
    button(phone, "Submit").tap()
    expect(button(phone, "Change answer")).to_be_visible()
    button(phone, "Done").tap()
    host.until(lambda view: view["players"][1]["ready"])
    proxy.go_offline()
    button(phone, "Change answer").tap()
    button(phone, "Undo").tap()
    button(phone, "Submit").tap()
    expect(notices(phone)).to_contain_text(f"“{word[:2]}” is waiting")
    assert host.do("ready")["round"]["stage"] == "reveal"
    proxy.mend()
    expect(notices(phone)).to_contain_text(f"“{word[:2]}” arrived too late, and did not count.")
    assert_accessible(phone)


def test_leaving_with_no_network_says_that_it_is_waiting(table):
    host, phone, proxy, _ = table
    proxy.go_offline()
    choose_from_menu(phone, "Leave the room")
    button(phone, "Leave").tap()
    expect(notices(phone)).to_contain_text("You will leave when the network is back.")
    proxy.mend()
    host.until(lambda view: len(view["players"]) == 1)
    expect(button(phone, "Menu")).to_have_count(0)
