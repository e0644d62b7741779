"""The host's role, and a look at a replay or a daily that does not give it up."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import SMALL_PHONE, button, choose_from_menu, join, switch_setting
from tests.support.pages.letters_numbers import finish, open_room, pick_letters
from tests.support.pages.seats import move_link
from tests.support.pages.wobble import expect_line
from tests.support.sockets import Clients


@pytest.fixture(scope="module", autouse=True)
def hostless(server):
    """A room and the token of its host, whose ten seconds of grace run while other tests do."""
    code = open_room(server)
    with Clients() as clients:
        host = clients.join(server, code, "Ann")
        host.do("family")
    return code, host.token


def row(page, name):
    return page.locator(".player-row", has=page.locator(".player-name", has_text=name))


def manage(host, name, item):
    button(host, f"Manage {name}").click()
    host.get_by_role("dialog").get_by_role("button", name=item).click()


@pytest.mark.slow
def test_the_host_renames_keeps_it_clean_sits_out_and_hands_over(devices, server, clients):
    code = open_room(server)
    host = devices.phone(
        move_link(server.url, code, clients.join(server, code, "Ada")), SMALL_PHONE
    )
    other = clients.join(server, code, "Bo")

    manage(host, "Bo", "Rename")
    host.get_by_label("New name").fill("ada")
    host.keyboard.press("Enter")
    expect(host.get_by_role("alert")).to_contain_text("already at this table")
    assert_accessible(host)
    host.get_by_label("New name").fill("Bob")
    host.keyboard.press("Enter")

    choose_from_menu(host, "Host without playing")
    expect(row(host, "Ada")).to_contain_text("Sitting out")
    choose_from_menu(host, "Join in again")
    expect(row(host, "Ada")).not_to_contain_text("Sitting out")

    switch_setting(host, "Family mode")
    other.until(lambda view: view["family"])

    clients.join(server, code, "Cy").socket.close()
    button(host, "Manage Cy").click()
    expect(button(host, "Rename")).to_be_visible()
    expect(host.get_by_role("button", name="Make host")).to_have_count(0)
    button(host, "Close").click()

    manage(host, "Bob", "Make host")
    expect(row(host, "Bob")).to_contain_text("Host")
    expect(button(host, "Manage Bob")).to_have_count(0)


@pytest.mark.slow
def test_a_replay_keeps_the_seat_and_home_leads_back_to_every_table(devices, server, clients):
    abandoned, code = server.create_room("wobble"), open_room(server)
    first = clients.join(server, abandoned, "Bo")
    phone = devices.phone(move_link(server.url, abandoned, first), SMALL_PHONE)
    expect(button(phone, "Menu")).to_be_visible()
    host, sockets = clients.join(server, code, "Ada"), []
    phone.on("websocket", lambda socket: sockets.append(socket))
    second = clients.join(server, code, "Bo")
    host.do("start")
    pick_letters(host)
    finish(host, second)
    phone.goto(move_link(server.url, code, second))

    phone.get_by_role("link", name="Watch replay").click()
    expect(phone.get_by_role("slider")).to_be_visible()
    assert_fits(phone)
    assert_accessible(phone)
    phone.get_by_role("link", name="Back to the table").click()
    expect(button(phone, "Share results")).to_be_visible()
    assert [socket.is_closed() for socket in sockets] == [False]

    phone.goto(server.url)
    ways = phone.get_by_role("link", name="Back to your game")
    expect(ways).to_contain_text(["Letters & NumbersFinished", "Wobble MysteriesIn the lobby"])
    ways.first.click()

    phone.get_by_role("link", name="Watch replay").click()
    expect(phone.get_by_role("slider")).to_be_visible()
    host.do("finish_night")
    expect(phone).to_have_url(f"{server.url}join/{code}")
    phone.go_back()
    expect(phone.get_by_role("slider")).to_be_visible()


def test_a_daily_gives_way_when_play_starts_and_is_kept_for_later(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Ada")
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Wanderer")
    button(phone, "How to play").click()
    phone.get_by_role("radio", name="Ways to play").check()
    phone.get_by_role("link", name="Dabble").click()
    phone.get_by_label("Your name").press("Enter")
    expect(phone.get_by_role("group", name="Keyboard")).to_be_visible()
    phone.keyboard.type("CAT")
    phone.reload()
    expect(phone.get_by_text("Your seat is kept")).to_be_visible()
    expect_line(phone, "CAT")
    assert_fits(phone)

    host.do("start")
    expect(phone).to_have_url(f"{server.url}join/{code}")
    phone.go_back()
    expect(phone.get_by_text("A game is on")).to_be_visible()
    expect_line(phone, "CAT")


def test_a_stand_in_is_shown_as_one_until_the_host_is_back(devices, server, clients, hostless):
    code, token = hostless
    phone = join(devices.phone(f"{server.url}join/{code}"), "Bo")

    expect(row(phone, "Bo")).to_contain_text("Standing in for Ann")
    expect(row(phone, "Ann")).to_contain_text("Host · Away")
    expect(button(phone, "Manage Ann")).to_have_count(0)
    choose_from_menu(phone, "Room settings")
    expect(phone.get_by_role("switch", name="Family mode")).to_be_disabled()

    clients.join(server, code, token=token)
    expect(phone.get_by_role("log")).to_contain_text("Ann is back, and is the host again")
    expect(button(phone, "Start the game")).to_have_count(0)
