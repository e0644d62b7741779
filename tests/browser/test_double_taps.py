"""Two quick taps on each primary button do what one would, and nothing more."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from tests.support.pages.devices import button, choose_from_menu, join, switch_setting
from tests.support.pages.letters_numbers import open_room, reach, tap_tiles
from tests.support.pages.touch import Thumb
from tests.support.pages.wobble import Spy, answer, computers_play, open_sheet, place, tap_out
from tests.support.playing import PICKS


@pytest.fixture
def thumb(devices):
    return Thumb(devices.phone())


def sit(thumb, server, code):
    thumb.page.goto(f"{server.url}join/{code}")
    return join(thumb.page, "Ann")


def test_from_the_home_page_to_a_seat(thumb, server, clients):
    phone, rooms = thumb.page, []
    phone.on("request", lambda sent: sent.url.endswith("api/rooms") and rooms.append(sent))
    phone.goto(server.url)
    first = phone.locator(".poster .button-primary").first
    thumb.double_tap(first, then=button(phone, "Join"))
    assert len(rooms) == 1
    expect(phone.get_by_role("alert")).to_have_count(0)

    code = open_room(server)
    clients.join(server, code, "Host").do("add_computer", strength="casual")
    phone.goto(server.url)
    phone.get_by_role("textbox").fill(code)
    thumb.double_tap(button(phone, "Join"), then=phone.get_by_label("Your name"))
    phone.get_by_label("Your name").fill("Cog")
    thumb.double_tap(button(phone, "Join"), then=phone.get_by_text("Pick another name"))
    phone.get_by_label("Your name").fill("Ann")
    assert thumb.double_tap(button(phone, "Join"), then=button(phone, "Menu")) == []
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_through_a_game_of_letters_and_numbers(thumb, server, clients):
    code = open_room(server)
    phone, bo = sit(thumb, server, code), clients.join(server, code, "Bo")
    vowel = phone.get_by_role("button", name="Vowel")
    assert thumb.double_tap(button(phone, "Start the game"), then=vowel) == ["start"]

    # The piles are meant to be tapped again and again.
    assert thumb.double_tap(vowel, then=phone.get_by_text("Your pick!")) == ["pick"] * 2
    for kind in PICKS[2:]:
        phone.keyboard.press(kind[0])
    letters = reach(bo, 1, "thinking")["letters"]

    choose_from_menu(phone, "Pause the game")
    assert thumb.double_tap(button(phone, "Resume"), then=button(phone, "Shuffle")) == ["pause"]
    tap_tiles(phone, letters[:2])
    done = button(phone, "Done").and_(phone.locator(".button-primary"))
    assert thumb.double_tap(button(phone, "Submit"), then=done) == ["answer"]
    assert thumb.double_tap(done, then=phone.get_by_role("button", pressed=True)) == ["ready"]
    bo.do("ready")

    assert thumb.double_tap(button(phone, "Ready"), then=button(phone, "Move on now")) == ["ready"]
    assert bo.sync()["round"]["stage"] == "reveal"
    again = button(phone, "Play again")
    assert thumb.double_tap(button(phone, "Move on now"), then=again) == ["ready"]
    assert thumb.double_tap(again, then=button(phone, "Start the game")) == ["again"]


def test_finishing_leaves_the_final_scores_on_show(thumb, server, clients):
    code = open_room(server)
    phone, screen = sit(thumb, server, code), clients.watch(server, code)
    button(phone, "Start the game").click()
    expect(phone.get_by_text("Your pick!")).to_be_visible()
    for kind in PICKS:
        phone.keyboard.press(kind[0])
    button(phone, "Done").click()
    assert thumb.double_tap(button(phone, "Finish"), then=button(phone, "Play again")) == ["ready"]
    assert screen.sync()["phase"] == "over"

    finish, play_on = button(phone, "Finish the night"), button(phone, "Keep playing")
    assert thumb.double_tap(finish, then=play_on) == ["finish_night"]
    assert thumb.double_tap(play_on, then=button(phone, "Play again")) == ["finish_night"]
    assert screen.sync()["phase"] == "over"


@pytest.mark.slow
def test_a_seat_changes_hands_and_comes_back(devices, server):
    code = open_room(server)
    owner, taker, guardian = (Thumb(devices.phone()) for _ in range(3))
    guardian.page.goto(f"{server.url}join/{code}")
    join(guardian.page, "Host")
    phone = sit(owner, server, code)
    switch_setting(guardian.page, "Lock the room")
    phone.goto("about:blank")

    other = taker.page
    other.goto(f"{server.url}join/{code}")
    other.get_by_label("Your name").fill("Ann")
    yes = other.get_by_role("button", name=re.compile("^Yes"))
    taker.double_tap(button(other, "Join"), then=yes)
    taker.double_tap(yes, then=button(other, "Cancel"))
    allow = button(guardian.page, "Allow")
    assert guardian.double_tap(allow) == ["allow"]

    phone.goto(f"{server.url}join/{code}")
    got_it = button(phone, "Got it")
    assert owner.double_tap(button(phone, "Take my seat back"), then=got_it) == []
    assert owner.double_tap(got_it) == ["noted"]


def open_with_three_sheets(mastermind):
    """Start a chase in which cracking the cheapest word does not end it."""
    while True:
        mastermind.do("start")
        while mastermind.view["turn"] == "mastermind" and (
            tiles := computers_play(mastermind.view)
        ):
            mastermind.do("lay", tiles=msgspec.to_builtins(tiles))
        if mastermind.view["turn"] == "detectives":
            return mastermind.view
        mastermind.do("end")


def test_a_guess_that_cracks_a_word_spends_no_second_one(thumb, server, clients):
    code = server.create_room("wobble", target=150, guesses=3)
    mo = clients.join(server, code, "Mo")
    mo.do("seat", role="mastermind")
    phone = sit(thumb, server, code)
    view = open_with_three_sheets(mo)
    sheet = min(view["sheets"], key=lambda each: each["points"])
    open_sheet(phone, view, sheet)
    tap_out(phone, answer(view, sheet))
    stamp = phone.get_by_text("Cracked").first
    assert thumb.double_tap(button(phone, "Guess"), then=stamp) == ["guess"]
    assert mo.sync()["guesses_left"] == 2


@pytest.mark.slow
def test_through_a_chase_as_the_mastermind(thumb, server, clients):
    code = server.create_room("wobble", target=150, guesses=1)
    spy, phone = Spy(thumb.page), sit(thumb, server, code)
    bo = clients.join(server, code, "Bo")
    take = button(phone, "Take the chair")
    assert thumb.double_tap(button(phone, "Be the mastermind"), then=take) == []
    assert thumb.double_tap(take, then=button(phone, "Be a detective")) == ["seat"]
    start, end = button(phone, "Start the chase"), button(phone, "End the game")

    def deal():
        assert thumb.double_tap(start, then=button(phone, "Pass")) == ["start"]
        return computers_play(spy.until(lambda view: "racks" in view))

    deal()
    tiles = ()
    while not tiles:  # Now and then a rack makes no word.
        choose_from_menu(phone, "End the game")
        assert thumb.double_tap(end, then=start) == ["end"]
        tiles = deal()
    place(phone, tiles)
    assert thumb.double_tap(button(phone, "Lay word"), then=button(phone, "Lay ahead")) == ["lay"]

    bo.do("guess", sheet=1, word=answer(spy.view, spy.view["sheets"][0]))
    assert thumb.double_tap(button(phone, "Play again"), then=start) == ["again"]


def test_a_button_that_changes_by_itself_ignores_the_tap_on_its_way(thumb, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Host")
    phone = sit(thumb, server, code)
    start = button(phone, "Start the game")
    assert thumb.tap_too_late(lambda: host.do("make_host", player="p2"), start) == []
    start.tap()
    host.until(lambda view: view["phase"] == "playing")


def test_through_a_daily(devices, fresh_server):
    thumb = Thumb(phone := devices.phone())
    phone.goto(f"{fresh_server.url}daily/murder")
    phone.get_by_label("Your name").fill("Ann")
    assert thumb.double_tap(button(phone, "Play"), then=button(phone, "Guess")) == []
    choose_from_menu(phone, re.compile("Give up"))
    confirm = phone.get_by_role("dialog").locator(".button-danger, .button-primary")
    assert thumb.double_tap(confirm, then=phone.locator("main .button-primary").first) == ["pass"]
    expect(phone.get_by_role("dialog")).to_have_count(0)
