"""The demonstration before a room's first match, on a shared screen and on phones."""

import re

import pytest
from playwright.sync_api import expect

from parlour.games.registry import GAMES
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import SMALL_PHONE, button, join
from tests.support.pages.letters_numbers import open_room
from tests.support.pages.stills import LONG_NAMES, refresh, show
from tests.support.pages.touch import Thumb
from tests.support.pages.wobble import tap_out

PLAYERS = (*LONG_NAMES, "Ed", "Flo")
SLOWED = 1000
"""So that a still stays on its shot, however long a test takes."""
GLANCES = 24


def caption(page):
    return page.locator(".reel-words h2")


def lobby(kind, **options):
    return Match(GAMES[kind], standard_lexicon(), *PLAYERS, **options)


def phone_in(match, devices, server):
    url = f"{server.url}join/{server.create_room(match.game.kind)}"
    return show(devices.phone(size=SMALL_PHONE), url, match, viewer=PLAYERS[0])


def wind_to(page, match, through, *, on_screen=False):
    length = match.game.demonstration * SLOWED
    began_at = match.now - round(through * length)
    times = {"began_at": began_at, "ends_at": began_at + length}
    refresh(page, demonstration=times | {"on_screen": on_screen})
    page.wait_for_function(
        """(through) => Math.abs(
            document.querySelector(".reel-progress")?.style.getPropertyValue("--through") - through
        ) < 0.01""",
        arg=through,
    )


def watch(page, match):
    """Every caption in turn, each having been seen to fit."""
    captions = []
    for glance in range(GLANCES):
        wind_to(page, match, (glance + 0.5) / GLANCES)
        if (words := caption(page).inner_text()) not in captions:
            captions.append(words)
            assert_fits(page)
    return " ".join(captions)


def test_start_shows_it_on_the_big_screen_until_the_host_skips_it(devices, server):
    code = server.create_room("wobble")
    tv = devices.tv(f"{server.url}tv/{code}")
    expect(tv.get_by_role("img", name=code)).to_be_visible()
    thumb = Thumb(devices.phone(demonstrations=True))
    thumb.page.goto(f"{server.url}join/{code}")
    host = join(thumb.page, "Ann")
    skip = button(host, "Skip")
    assert thumb.double_tap(button(host, "Start the chase"), then=skip) == ["demonstrate"]
    expect(tv.get_by_role("heading", name="How to play Wobble")).to_be_visible()
    expect(host.get_by_text("Look up at the shared screen")).to_be_visible()

    late = join(devices.phone(f"{server.url}join/{code}"), "Bo")
    button(late, "Hide").tap()
    expect(button(late, "See how to play")).to_be_visible()
    expect(button(late, "Skip")).to_have_count(0)
    skip.tap()
    for page in tv, host, late:
        expect(page.get_by_role("heading", name=re.compile(r"^Round \d"))).to_be_visible()


def test_a_player_alone_is_shown_it_in_one_room_and_not_in_the_next(devices, server):
    phone = devices.phone(demonstrations=True)
    for shown in caption(phone), phone.get_by_role("button", name="Vowel"):
        phone.goto(f"{server.url}join/{open_room(server)}")
        button(join(phone, "Ann"), "Start the game").tap()
        expect(shown).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "lessons"),
    [
        ("wobble", ["box", "line", "not in the word", "sum", "double", "win", "Your turn"]),
        ("letters-numbers", ["longest word", "target", "conundrum", "wins"]),
    ],
)
def test_every_shot_fits_the_big_screen_and_a_small_phone(devices, server, kind, lessons):
    match = lobby(kind)
    tv = show(devices.tv(), f"{server.url}tv/{server.create_room(kind)}", match)
    for page in tv, phone_in(match, devices, server):
        told = watch(page, match)
        assert [lesson for lesson in lessons if lesson not in told] == []
    expect(tv.get_by_role("log")).to_contain_text(caption(tv).inner_text())


def test_only_the_kinds_of_round_in_the_game_are_shown(devices, server):
    match = lobby("letters-numbers", letters_rounds=0, conundrum=False)
    told = watch(phone_in(match, devices, server), match)
    assert ("target" in told, "letters" in told, "conundrum" in told) == (True, False, False)


def test_a_phone_that_was_told_to_look_up_has_its_practice_guess_marked(devices, server):
    match = lobby("wobble")
    phone = phone_in(match, devices, server)
    wind_to(phone, match, 0.8, on_screen=True)
    tap_out(phone, "TO")
    button(phone, "Guess").tap()
    expect(phone.get_by_role("alert")).to_have_text("Type three letters first.")
    assert_accessible(phone)
    tap_out(phone, "T")
    button(phone, "Guess").tap()
    expect(phone.get_by_role("img", name="TOT: T miss, O miss, T box")).to_be_visible()
    expect(phone.get_by_text("Right place")).to_be_visible()
    assert_fits(phone)
