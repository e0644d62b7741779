"""Taking a seat, and coming back to it."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_scroll
from tests.support.pages.devices import SMALL_PHONE, ask_to_join, button, choose_from_menu, join
from tests.support.pages.letters_numbers import open_room, pick_letters

KEEP_THE_SOCKET = """
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); window.socket = this; }
    };
"""

BLOCK_STORAGE = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } });
"""


def seat_beside_a_host(devices, server, clients, script=""):
    code = open_room(server)
    host = clients.join(server, code, "Host")
    phone = devices.phone()
    phone.add_init_script(script)
    phone.goto(f"{server.url}join/{code}")
    return code, host, join(phone, "Ada")


def start_the_clock(host, phone):
    host.do("start")
    letters = pick_letters(host)
    expect(button(phone, "Submit")).to_be_visible()
    return letters


def names(client):
    return [player["name"] for player in client.sync()["players"]]


def test_a_seat_in_use_points_to_moving_and_another_name_works(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Ada")
    phone = devices.phone(f"{server.url}join/{code}")
    ask_to_join(phone, "ADA")
    button(phone, "Yes, that’s me").click()
    expect(phone.get_by_role("status")).to_contain_text("Move to another phone")
    phone.get_by_label("Take another name").fill("Bo")
    button(phone, "Join as Bo").click()
    expect(button(phone, "How to play")).to_be_visible()
    assert names(host) == ["Ada", "Bo"]


def test_a_reload_keeps_the_seat_and_the_half_typed_word(devices, server, clients):
    _, host, phone = seat_beside_a_host(devices, server, clients)
    letters = start_the_clock(host, phone)
    phone.keyboard.type(letters[:3])
    phone.reload()
    button(phone, "Submit").click()
    expect(button(phone, "Change answer")).to_be_visible()

    button(phone, "Done").click()
    host.do("ready")
    results = host.until(lambda view: view["round"]["results"])["round"]["results"]
    assert {result["text"] for result in results} == {None, letters[:3]}
    assert names(host) == ["Host", "Ada"]


def test_a_name_takes_back_an_abandoned_seat_and_the_table_is_told(devices, server, clients):
    code, host, phone = seat_beside_a_host(devices, server, clients)
    host.socket.close()
    claimant = devices.phone(f"{server.url}join/{code}")
    ask_to_join(claimant, "host")
    button(claimant, "Yes, that’s me").click()
    expect(phone.get_by_text("New device")).to_be_visible()
    expect(phone.get_by_role("log")).to_contain_text("Host is back on another device")
    expect(phone.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)


@pytest.mark.slow
def test_the_masterminds_seat_is_taken_back_only_if_the_detectives_allow(devices, server, clients):
    code = server.create_room("wobble")
    mastermind = clients.join(server, code, "Mo")
    mastermind.do("seat", role="mastermind")
    detective = join(devices.phone(f"{server.url}join/{code}"), "Ada")
    mastermind.do("start")
    mastermind.socket.close()

    claimant = devices.phone(f"{server.url}join/{code}")
    ask_to_join(claimant, "Mo")
    button(claimant, "Yes, that’s me").click()
    expect(claimant.get_by_text("Waiting for the other players")).to_be_visible()
    expect(detective.get_by_role("dialog", name="Is that really Mo")).to_be_visible()
    assert_accessible(detective)
    for _ in range(3):
        detective.keyboard.press("Escape")
    button(detective, "Forbid").click()
    expect(claimant.get_by_role("alert")).to_contain_text("Nobody let you")

    button(claimant, "Yes, that’s me").click()
    button(detective, "Allow").click()
    expect(button(claimant, "How to play")).to_be_visible()


def test_a_move_made_while_the_server_is_down_arrives_after_its_restart(devices, server, clients):
    devices.expect_outage()
    code, host, phone = seat_beside_a_host(devices, server, clients)
    letters = start_the_clock(host, phone)

    server.kill()
    try:
        expect(phone.get_by_text("Reconnecting…")).to_be_visible()
        phone.keyboard.type(letters[:2])
        button(phone, "Submit").click()
    finally:
        server.start()

    expect(button(phone, "Change answer")).to_be_visible()
    expect(phone.get_by_text("Reconnecting…")).to_be_hidden()
    players = clients.watch(server, code).view["players"]
    assert [player["answered"] for player in players] == [False, True]


def test_a_locked_phone_wakes_into_the_game_that_began_without_it(devices, server, clients):
    _, host, phone = seat_beside_a_host(devices, server, clients, KEEP_THE_SOCKET)
    # Asleep, nothing gets in or out, and neither end is told that the socket has died.
    phone.evaluate("() => { socket.onmessage = null; socket.send = () => {}; }")
    host.do("start")
    pick_letters(host)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(phone, "Submit")).to_be_visible()
    assert names(host) == ["Host", "Ada"]


def test_a_phone_five_minutes_fast_counts_down_by_the_servers_clock(devices, server, clients):
    fast = "{ const now = Date.now; Date.now = () => now() + 300_000; }"
    _, host, phone = seat_beside_a_host(devices, server, clients, fast)
    start_the_clock(host, phone)
    assert phone.evaluate("Date.now()") / 1000 > time.time() + 200
    assert 20 < int(phone.get_by_role("timer").text_content()) <= 60


def test_a_phone_that_blocks_storage_can_still_play(devices, server, clients):
    _, host, phone = seat_beside_a_host(devices, server, clients, BLOCK_STORAGE)
    phone.keyboard.type(start_the_clock(host, phone)[:2])
    button(phone, "Submit").click()
    expect(button(phone, "Change answer")).to_be_visible()


def test_a_removed_player_is_told_and_may_ask_again(devices, server, clients):
    _, host, phone = seat_beside_a_host(devices, server, clients)
    host.do("remove", player=host.sync()["players"][1]["id"])
    expect(phone.get_by_role("alert")).to_contain_text("The host removed you")
    assert_accessible(phone)
    button(phone, "Join again").click()
    expect(phone.get_by_label("Your name")).to_have_value("Ada")


def test_a_watcher_can_take_a_seat_and_then_leave_it(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Host")
    phone = devices.phone(f"{server.url}join/{code}")
    phone.get_by_role("link", name="Just watch").click()
    expect(phone.get_by_role("list", name="Players")).to_contain_text("Host")
    assert names(host) == ["Host"]

    choose_from_menu(phone, "Join the game")
    join(phone, "Ada")
    assert names(host) == ["Host", "Ada"]

    choose_from_menu(phone, "Leave the room")
    button(phone, "Leave").click()
    expect(phone.get_by_label("Joining a game?")).to_be_visible()
    expect(phone.get_by_role("link", name="Back to your game")).to_have_count(0)
    assert names(host) == ["Host"]


def test_names_are_only_ever_text(devices, server, clients):
    awkward = ["<img src=x onerror=>", "</bdi><h1>&amp;", "שרה כהן!", "محمد (٢)", "W" * 20]
    code = open_room(server)
    tv = devices.tv(f"{server.url}tv/{code}")
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), awkward[0])
    for name in awkward[1:]:
        clients.join(server, code, name)

    for page in (tv, phone):
        expect(page.locator(".player-name")).to_have_text(awkward)
    direction = "(name) => getComputedStyle(name).direction"
    assert phone.locator(".player-name").nth(2).evaluate(direction) == "rtl"
    assert_fits(tv)
    assert_no_scroll(phone, sideways_only=True)
