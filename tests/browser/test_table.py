"""What the ? sheet, the ⋯ menu and the end of a game offer at any table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import (
    SMALL_PHONE,
    ask_to_join,
    button,
    choose_from_menu,
    copied_by,
    join,
    press,
    switch_setting,
)
from tests.support.pages.letters_numbers import finish, open_room, pick_letters
from tests.support.server import Server, wait_until

PUBLIC_URL = "http://parlour.example:8000/"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--public-url", PUBLIC_URL) as running:
        yield running


def test_hiding_the_code_takes_it_off_the_screen_and_out_of_its_address(devices, server):
    code = open_room(server)
    tv = devices.tv(f"{server.url}tv/{code}")
    host = join(devices.phone(f"{server.url}join/{code}"), "Ada")
    expect(tv.get_by_text("parlour.example:8000")).to_be_visible()
    expect(tv.locator(".qr path[d]")).to_be_visible()
    assert_accessible(tv)

    switch_setting(host, "Hide the code")
    for page in (tv, host):
        expect(page).to_have_url(server.url)
        page.reload()
        expect(page.get_by_text("The code is hidden")).to_be_visible()
        expect(page.locator(".qr")).to_have_count(0)
        assert code not in page.content()

    switch_setting(host, "Hide the code")
    expect(tv.get_by_role("img", name=code)).to_be_visible()
    expect(tv).to_have_url(f"{server.url}tv/{code}")


def test_the_host_locks_the_room_and_manages_its_players(devices, server, clients):
    code = open_room(server)
    host = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    players = host.get_by_role("list", name="Players").get_by_role("listitem")
    clients.join(server, code, "Bo")
    button(host, "Manage Bo").click()
    button(host, "Remove").click()
    expect(host.get_by_role("heading", name="Remove Bo?")).to_be_visible()
    button(host, "Remove").click()
    expect(players).to_have_count(1)
    button(host, "Add a computer player").click()
    host.get_by_role("button", name="Expert").click()
    expect(players.last).to_contain_text("Computer")

    switch_setting(host, "Lock the room")
    expect(host.get_by_text("The room is locked")).to_be_visible()
    latecomer = devices.phone(f"{server.url}join/{code}")
    ask_to_join(latecomer, "Cy")
    expect(latecomer.get_by_role("alert")).to_contain_text("locked")


def test_a_pause_hides_the_round_until_the_host_resumes(devices, server, clients):
    code = open_room(server)
    tv = devices.tv(f"{server.url}tv/{code}")
    host = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    button(host, "Start the game").click()
    choose_from_menu(host, "Pause the game")
    for page in (tv, host):
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        expect(page.get_by_role("timer")).to_be_hidden()
        assert_fits(page)
        assert_accessible(page)

    pause = tv.get_by_role("region", name="Paused")
    expect(pause.locator(".join-code")).to_contain_text(code)
    switch_setting(host, "Lock the room")
    expect(pause).to_contain_text("Locked")
    switch_setting(host, "Hide the code")
    expect(pause).to_contain_text("The code is hidden")
    expect(pause.locator(".join-code")).to_have_count(0)

    button(host, "Resume").click()
    expect(tv.get_by_role("timer")).to_be_visible()
    assert clients.watch(server, code).view["paused_at"] is None


def test_the_shared_screen_makes_sound_until_it_is_muted(devices, server, clients):
    code = open_room(server)
    tv = devices.tv()
    tv.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
        "OscillatorNode.prototype.stop = () => {};"
    )
    tv.goto(f"{server.url}tv/{code}")
    tv.get_by_role("main").click()
    button(tv, "Turn music off").click()
    expect(button(tv, "Turn music on")).to_be_visible()
    tv.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    tv.evaluate("notes = 0")

    def notes_after_a_join(name):
        clients.join(server, code, name)
        expect(tv.get_by_role("log")).to_contain_text(f"{name} has joined")
        return tv.evaluate("notes")

    heard = notes_after_a_join("Ada")
    assert heard > 0
    button(tv, "Mute").click()
    assert notes_after_a_join("Bo") == heard


def test_help_and_the_menu_work_by_keyboard(devices, server):
    page = join(devices.laptop(f"{server.url}join/{open_room(server)}"), "Ada")
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()

    press(page, "How to play")
    assert_accessible(page)
    page.get_by_role("radio", name="Rules", disabled=False).press("ArrowRight")
    assert_accessible(page)
    page.get_by_role("button", name="Wobble Mysteries", disabled=False).press("Enter")
    expect(button(page, "Start the chase")).to_be_visible()


def finished_game(devices, server, clients, **device):
    """A phone on the final scores, and the link that it should share."""
    code = open_room(server)
    host = clients.join(server, code, "<b>Bo</b>")
    host.do("start")
    pick_letters(host)
    replay = finish(host)["replay"]
    return devices.phone(f"{server.url}join/{code}?watch", **device), f"{PUBLIC_URL}replay/{replay}"


def test_plain_http_copies_and_stays_awake_by_older_means(devices, server, clients):
    phone, link = finished_game(devices, server, clients, plain_http=True)
    assert copied_by(phone, "Share results").endswith(f"\n{link}")
    phone.evaluate("""() => {
        const { play } = HTMLMediaElement.prototype;
        HTMLMediaElement.prototype.play = function () { return play.call(window.video = this); };
    }""")

    def is_playing():
        phone.keyboard.press("Shift")
        return phone.evaluate("window.video?.currentTime > 0 && !video.paused")

    wait_until(is_playing, "the silent video")


def test_where_nothing_copies_sharing_shows_the_text_and_claims_nothing(devices, server, clients):
    phone, link = finished_game(devices, server, clients, plain_http=True)
    phone.evaluate("() => { document.execCommand = () => false; }")
    button(phone, "Share results").click()
    text = phone.get_by_label("Text to share")
    expect(text).to_have_value(re.compile(rf"<b>Bo</b>.*\n{re.escape(link)}$", re.DOTALL))
    assert text.evaluate("(box) => box.selectionEnd - box.selectionStart === box.value.length")
    expect(phone.get_by_text("Copied", exact=True)).to_have_count(0)
    assert_accessible(phone)


def test_with_a_clipboard_sharing_copies(devices, server, clients):
    allowed = ["clipboard-read", "clipboard-write"]
    phone, _ = finished_game(devices, server, clients, permissions=allowed)
    phone.evaluate("delete Navigator.prototype.share")
    button(phone, "Share results").click()
    expect(button(phone, "Copied")).to_be_visible()
    assert "<b>Bo</b>" in phone.evaluate("navigator.clipboard.readText()")
