"""The fullest manhunt fits every screen, and everyone can use it."""

import pytest
from playwright.sync_api import expect

from tests.support.manhunt import crack, fullest_lobby, last_round
from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_scroll, shortened
from tests.support.pages.devices import LAPTOP, NARROW_PHONE, button, press
from tests.support.pages.stills import LONG_NAMES, refresh, show

HOST = LONG_NAMES[0]


def finish(match):
    while match.phase == "playing":
        crack(match, next(each for each in match.state.roster if match.private(each).guesses_left))


@pytest.mark.parametrize("squads", [2, 4])
def test_the_shared_screen_holds_sixteen_from_the_lobby_to_the_words(server, devices, squads):
    match, tv = fullest_lobby(LONG_NAMES, squads=squads), devices.tv(size=LAPTOP)
    tv.clock.install()
    show(tv, f"{server.url}tv/BCDF", match)
    assert_fits(tv)
    last_round(match)
    refresh(tv)
    expect(tv.get_by_text("Last round!")).to_be_visible()
    assert_fits(tv)
    assert_accessible(tv)
    assert not any(sheet.word in tv.inner_text("main") for sheet in match.state.crossword.sheets)

    finish(match)
    refresh(tv)
    for scene, wait in (
        (".m-ending .m-road", 0),
        (".m-ending-people", 7000),
        (".w-definitions", 10_000),
    ):
        tv.clock.fast_forward(wait)
        expect(tv.locator(scene)).to_be_visible()
        assert_fits(tv)


def test_a_narrow_phone_holds_the_lobby_the_desk_and_the_ending(server, devices):
    match = fullest_lobby(LONG_NAMES, squads=4)
    url = f"{server.url}join/{server.create_room('manhunt')}"
    phone = show(devices.phone(size=NARROW_PHONE), url, match, viewer=HOST)
    assert_no_scroll(phone)
    assert_accessible(phone)
    press(phone, "Set up")
    assert_accessible(phone)
    press(phone, "Done")
    last_round(match)
    refresh(phone)
    expect(phone.get_by_role("group", name="Keyboard")).to_be_visible()
    assert_fits(phone)
    assert not shortened(phone, ".phone-title")
    assert_accessible(phone)
    finish(match)
    refresh(phone)
    expect(button(phone, "Play again")).to_be_in_viewport(ratio=1)
    assert_fits(phone)
    assert_accessible(phone)
