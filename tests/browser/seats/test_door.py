"""Getting in: by the TV's QR code, under a name that is in use, and past a lock."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.camera import reachable_home, scan
from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_clip
from tests.support.pages.devices import (
    LAPTOP,
    NARROW_PHONE,
    TV,
    ask_to_join,
    button,
    choose_from_menu,
    join,
)
from tests.support.pages.letters_numbers import open_room
from tests.support.pages.seats import move_link


@pytest.mark.slow
def test_the_tvs_qr_code_seats_a_phone_in_either_lobby_at_either_size(devices, server, clients):
    home, code = reachable_home(server), server.create_room("wobble")
    host = clients.join(server, code, "Ada")
    tv = devices.tv(f"{home}tv/{code}")
    phone = join(devices.phone(scan(tv), NARROW_PHONE), "Bo")
    for game, heading in ("wobble", "Mysteries"), ("letters-numbers", "Letters & Numbers"):
        host.do("switch", game=game)
        expect(tv.get_by_role("heading", name=heading)).to_be_visible()
        for width, height in LAPTOP, TV:
            tv.set_viewport_size({"width": width, "height": height})
            assert scan(tv) == phone.url == f"{home}join/{code}"

        expect(phone.locator(".join-panel .qr path[d]")).to_be_attached()
        panel = phone.locator(".join-panel").bounding_box()
        tile = phone.locator(".join-panel .tile").last.bounding_box()
        assert tile["x"] + tile["width"] <= panel["x"] + panel["width"] + 1
        assert_no_clip(phone)


def test_a_second_sam_is_asked_and_takes_another_name_in_one_tap(devices, server, clients):
    code = open_room(server)
    sleeper = clients.join(server, code, "Sam")
    sleeper.socket.close()
    phone = devices.phone(f"{server.url}join/{code}", NARROW_PHONE, plain_http=True)
    ask_to_join(phone, "\u2800")
    expect(phone.get_by_role("alert")).to_have_text("Type a name first.")
    ask_to_join(phone, "Sam")
    expect(phone.get_by_role("heading", name="Sam is already here. Is that you?")).to_be_focused()
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "Join as Sam 2").click()
    expect(phone.locator(".player-name")).to_have_text(["Sam", "Sam 2"])
    view = clients.watch(server, code).view
    assert (view["absent_host"] or view["host"], view["taken_over"]) == (sleeper.player, [])


@pytest.mark.slow
def test_a_lock_is_explained_to_each_reader_and_lets_its_own_players_ask(devices, server, clients):
    home, code = reachable_home(server), open_room(server)
    tv = devices.tv(f"{home}tv/{code}")
    ada = clients.join(server, code, "Ada")
    clients.join(server, code, "Bo").socket.close()
    ada.do("lock")
    expect(tv.get_by_text("can unlock it")).to_contain_text("Ada")
    assert_fits(tv)
    way_back = scan(tv)

    ada.do("start")
    expect(tv.get_by_text("Locked. Rejoin at")).to_be_visible()
    host = devices.phone(move_link(home, code, ada))
    choose_from_menu(host, "Invite friends")
    expect(host.get_by_role("dialog")).to_contain_text("You can unlock it in Room settings")
    button(host, "Close").click()
    choose_from_menu(host, "Leave the room")
    expect(host.get_by_role("dialog")).to_contain_text("until the room is unlocked")
    button(host, "Cancel").click()

    phone = devices.phone(way_back)
    expect(phone.get_by_text("This room is locked")).to_contain_text("ask the host to unlock it")
    expect(phone.get_by_text("you can still join")).to_have_count(0)
    ask_to_join(phone, "Bo")
    button(phone, "Yes, that’s me").click()
    expect(phone.get_by_text("Waiting for the host")).to_be_visible()
    question = host.get_by_role("dialog", name="Is that really Bo")
    expect(question).to_contain_text("The room is locked")
    expect(question).not_to_contain_text("secrets")

    button(phone, "Cancel").click()
    expect(question).to_be_hidden()


def test_the_tv_invites_everyone_again_once_a_locked_lobby_is_empty(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Ada")
    host.do("lock")
    tv = devices.laptop(f"{reachable_home(server)}tv/{code}")
    expect(tv.get_by_text("The room is locked")).to_be_visible()
    host.send("command", id=1, command={"type": "leave"})
    expect(tv.get_by_text("Scan, or go to")).to_be_visible()


def test_a_latecomer_is_seated_in_a_pause_and_told_of_a_removal_in_their_sleep(
    devices, server, clients
):
    code = open_room(server)
    host = clients.join(server, code, "Ada")
    host.do("start")
    host.do("pause")
    phone = join(devices.phone(f"{server.url}join/{code}"), "Bo")
    expect(phone.get_by_role("heading", name="Paused")).to_be_visible()
    _, latecomer = host.sync()["players"]

    phone.goto("about:blank")
    host.do("remove", player=latecomer["id"])
    phone.go_back()
    expect(phone.get_by_role("alert")).to_contain_text("The host removed you")


def test_a_hidden_code_is_shared_on_plain_http_without_being_shown(devices, server, clients):
    home, code = reachable_home(server), open_room(server)
    clients.join(server, code, "Ada").do("hide_code")
    phone = devices.phone(f"{home}join/{code}")
    expect(phone).to_have_url(home)
    assert code not in phone.locator("main").text_content()

    choose_from_menu(join(phone, "Bo"), "Invite friends")
    button(phone, "Send the link").click()
    expect(button(phone, "Copied")).to_be_visible()
    expect(phone.locator("textarea")).to_have_count(0)
    assert code not in phone.content()

    phone.goto(f"{home}?")
    box = phone.get_by_label("Joining a game?")
    box.press("ControlOrMeta+v")
    assert box.input_value().endswith(f"{home}join/{code}")


@pytest.mark.parametrize(
    ("paths", "heading"),
    [
        (["join/%E0", "join/", "tv/%25%"], "No room has that code"),
        (["replay/%E0"], "Can’t show this replay"),
        (["daily/%E0"], "No puzzle to show"),
        (["%E0"], "There’s no such page"),
    ],
)
def test_a_malformed_address_gets_a_helpful_page(devices, server, paths, heading):
    devices.expect_errors("status of 4")
    phone = devices.phone()
    for path in paths:
        phone.goto(server.url + path)
        expect(phone.get_by_role("heading", name=heading)).to_be_visible()
