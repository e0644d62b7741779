"""A host makes up a format, and types in its tiles to play along with a broadcast."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import SMALL_PHONE, button, join
from tests.support.pages.letters_numbers import onward, tap_tiles


@pytest.mark.slow
def test_a_host_builds_a_sequence_and_types_in_each_round(server, devices):
    code = server.create_room("letters-numbers", seconds=60)
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    button(phone, "Set up").tap()
    phone.get_by_role("radio", name="Your own").check()
    button(phone, "Clear").tap()
    for kind in "numbers", "conundrum":
        button(phone, f"Add a {kind} round").tap()
    phone.get_by_role("switch", name="Type in the tiles").tap()
    assert_accessible(phone)
    button(phone, "Done").tap()
    button(phone, "Start the game").tap()

    for place, tile in enumerate((100, 25, 7, 5, 4, 11), start=1):
        phone.get_by_label(f"Number {place}").fill(str(tile))
    phone.get_by_label("Target").fill("725")
    button(phone, "Start the round").tap()
    expect(phone.get_by_role("alert")).to_contain_text("There is no 11 tile")
    assert_fits(phone)
    phone.get_by_label("Number 6").fill("2")
    button(phone, "Start the round").tap()
    tap_tiles(phone, [100])
    phone.keyboard.type("x7+25")
    button(phone, "Done").tap()
    onward(phone).tap()

    phone.get_by_role("textbox", name="Letters").fill("cool teach")
    button(phone, "Start the round").tap()
    tap_tiles(phone, "CHOCOLATE")
    button(phone, "BUZZ").tap()
    expect(phone.get_by_role("img", name="You have 20 points")).to_be_visible()
