"""A seat that goes from one device to another, with its owner's leave or without."""

from playwright.sync_api import expect

from tests.support.pages.camera import reachable_home, scan
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import NARROW_PHONE, button, choose_from_menu, join
from tests.support.pages.letters_numbers import open_room, pick_letters, word_shown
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
    mastermind.do("offer_move", secret="a" * 32)
    old = devices.phone(f"{home}join/{code}#move={'a' * 32}", NARROW_PHONE)

    def offer():
        choose_from_menu(old, "Move to another phone")
        return scan(old.get_by_role("dialog"))

    withdrawn = offer()
    assert_fits(old)
    assert_accessible(old)
    button(old, "Close").click()
    link = offer()

    new = devices.phone(withdrawn)
    expect(heading(new, "The seat didn’t move")).to_be_visible()
    assert new.url == f"{home}join/{code}"
    new.goto(link)
    expect(new.locator(".w-rack-in-hand")).to_be_visible()
    assert detective.sync()["taken_over"] == []

    expect(heading(old, "Your seat has moved")).to_be_visible()
    old.reload()
    expect(old.get_by_label("Your name")).to_be_visible()


def test_an_open_offer_is_renewed_before_it_runs_out(devices, server):
    phone, offers = devices.phone(), []

    def note(sent):
        if "offer_move" in sent:
            offers.append(sent)

    phone.on("websocket", lambda socket: socket.on("framesent", note))
    phone.clock.install()
    phone.goto(f"{reachable_home(server)}join/{open_room(server)}")
    choose_from_menu(join(phone, "Ada"), "Move to another phone")
    secret = scan(phone.get_by_role("dialog")).rpartition("=")[2]
    offers.clear()
    phone.clock.fast_forward(OFFER_LASTS_MS // 2)
    wait_until(lambda: phone.evaluate("true") and offers, "another offer")
    assert secret in offers[0]


def test_an_owner_chooses_to_take_their_seat_back_and_reads_what_was_sent(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Ada")
    phone = join(devices.phone(f"{server.url}join/{code}", NARROW_PHONE), "Bo")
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


def test_a_seat_taken_by_name_is_marked_until_its_owner_says_that_it_is_theirs(
    devices, server, clients
):
    code = open_room(server)
    tv = devices.tv(f"{server.url}tv/{code}")
    phone = join(devices.phone(f"{server.url}join/{code}"), "Bo")

    def lose_the_seat():
        phone.goto("about:blank")
        taker = clients.join(server, code, "Bo")
        expect(tv.get_by_text("New device")).to_be_visible()
        phone.go_back()
        return taker

    lose_the_seat()
    button(phone, "Take my seat back").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Nothing was sent in your name")
    button(phone, "Got it").click()
    expect(tv.get_by_text("New device")).to_be_hidden()

    new_phone = lose_the_seat()
    button(phone, "That’s my new phone").click()
    expect(heading(phone, "Your seat has moved")).to_be_visible()
    expect(tv.get_by_text("New device")).to_be_hidden()
    assert new_phone.do("lock")["locked"]


def test_a_mastermind_who_comes_back_is_no_detective_under_another_name(devices, server, clients):
    code = server.create_room("wobble")
    host = clients.join(server, code, "Ada")
    phone = join(devices.phone(f"{server.url}join/{code}"), "Mo")
    button(phone, "Be the mastermind").click()
    button(phone, "Take the chair").click()
    host.until(lambda view: view["chair"]["holder"] == "p2")
    host.do("start")
    host.do("remove", player="p2")
    button(phone, "Join again").click()
    join(phone, "Not Mo")
    view = host.sync()
    assert [watcher["id"] for watcher in view["watchers"]] == view["seen_secrets"] == ["p3"]
