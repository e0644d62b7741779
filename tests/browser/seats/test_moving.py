"""A seat that goes from one device to another, with its owner's leave or without."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages.camera import reachable_home, scan
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import NARROW_PHONE, button, choose_from_menu, join
from tests.support.pages.letters_numbers import open_room, pick_letters, word_shown
from tests.support.pages.seats import move_link, wake_with_token
from tests.support.server import wait_until

OFFER_LASTS_MS = 5 * 60 * 1000


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_qr_code_moves_the_masterminds_seat_past_a_lock_and_a_hidden_code(
    devices, server, clients
):
    home, code = reachable_home(server), server.create_room("wobble")
    mastermind = clients.join(server, code, "Mo")
    mastermind.do("seat", role="mastermind")
    detective = clients.join(server, code, "Ada")
    for command in "start", "lock", "hide_code":
        mastermind.do(command)
    used = move_link(home, code, mastermind)
    old = devices.phone(used, NARROW_PHONE)
    choose_from_menu(old, "Move to another phone")
    link = scan(old.get_by_role("dialog"))
    assert_fits(old)
    assert_accessible(old)

    new = devices.phone(used)
    expect(heading(new, "The seat didn’t move")).to_be_visible()
    assert new.url == f"{home}join/{code}"
    new.goto(link)
    expect(new.locator(".w-rack-in-hand")).to_be_visible()
    assert detective.sync()["taken_over"] == []

    expect(heading(old, "Your seat has moved")).to_be_visible()
    old.reload()
    expect(old.get_by_label("Your name")).to_be_visible()


def test_an_offer_is_renewed_while_it_is_open_and_then_withdrawn(devices, server, clients):
    phone, offers = devices.phone(), []

    def await_offer(secret):
        # Playwright delivers events only during a call of its own.
        wait_until(lambda: phone.evaluate("true") and secret in offers, f"an offer of {secret}")

    def note(sent):
        if "offer_move" in sent:
            offers.append(json.loads(sent)["command"]["secret"])

    phone.on("websocket", lambda socket: socket.on("framesent", note))
    phone.clock.install()
    code = open_room(server)
    phone.goto(move_link(reachable_home(server), code, clients.join(server, code, "Ada")))
    choose_from_menu(phone, "Move to another phone")
    secret = scan(phone.get_by_role("dialog")).rpartition("=")[2]
    offers.clear()
    phone.clock.fast_forward(OFFER_LASTS_MS // 2)
    await_offer(secret)
    button(phone, "Close").click()
    await_offer(None)


@pytest.mark.slow
def test_an_owner_chooses_to_take_their_seat_back_and_reads_what_was_sent(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Ada")
    phone = devices.phone(
        move_link(server.url, code, clients.join(server, code, "Bo")), NARROW_PHONE
    )
    expect(button(phone, "Menu")).to_be_visible()
    host.do("start")
    letters = pick_letters(host)
    expect(button(phone, "Submit")).to_be_visible()
    phone.keyboard.type(letters[:2] + "\n")
    expect(button(phone, "Change answer")).to_be_visible()

    phone.goto("about:blank")
    clients.join(server, code, "Bo").do("answer", text=letters[2:5])
    phone.go_back()
    expect(heading(phone, "Your seat is in use")).to_be_visible()
    assert host.sync()["taken_over"]
    assert_fits(phone)

    button(phone, "Take my seat back").click()
    sent = phone.get_by_role("list", name="Sent in your name")
    expect(sent).to_contain_text(letters[2:5])
    phone.reload()
    expect(sent).to_be_visible()
    assert_accessible(phone)
    button(phone, "Got it").click()
    expect(word_shown(phone, f"Your answer: {letters[2:5]}")).to_be_visible()


def test_a_seat_taken_by_name_is_marked_until_its_owner_has_their_say(devices, server, clients):
    code = open_room(server)
    owners = {name: clients.join(server, code, name) for name in ("Bo", "Cy")}
    for name, owner in owners.items():
        owner.socket.close()
        clients.open(server, code).send("join", name=name)
    marks = devices.laptop(f"{server.url}tv/{code}").get_by_text("New device")
    phone = devices.phone()
    expect(marks).to_have_count(2)

    wake_with_token(phone, server, code, owners["Bo"].token)
    button(phone, "That’s my new phone").click()
    expect(heading(phone, "Your seat has moved")).to_be_visible()
    expect(marks).to_have_count(1)

    wake_with_token(phone, server, code, owners["Cy"].token)
    button(phone, "Take my seat back").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Nothing was sent in your name")
    expect(marks).to_have_count(0)


def test_a_mastermind_who_comes_back_is_no_detective_under_another_name(devices, server, clients):
    code = server.create_room("wobble")
    host, mastermind = (clients.join(server, code, name) for name in ("Ada", "Mo"))
    mastermind.do("seat", role="mastermind")
    host.do("start")
    phone = devices.phone(move_link(server.url, code, mastermind))
    expect(phone.locator(".w-rack-in-hand")).to_be_visible()
    host.do("remove", player=mastermind.player)
    expect(heading(phone, "You’ve lost your seat")).to_be_visible()
    phone.reload()
    join(phone, "Not Mo")
    view = host.sync()
    assert [watcher["id"] for watcher in view["watchers"]] == view["seen_secrets"] == ["p3"]
