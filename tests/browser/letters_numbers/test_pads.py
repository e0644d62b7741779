"""What the pads make of typing, pasting and the last second."""

import pytest
from playwright.sync_api import expect

from tests.support.letters_numbers import Studio, letters_round, numbers_round
from tests.support.pages.devices import button
from tests.support.pages.letters_numbers import tap_tiles, word_shown
from tests.support.pages.stills import show

# Playwright sends no key event for a character that an American keyboard lacks.
TYPE = """(text) => [...text].forEach((key) => document.body.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })))"""
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def sit(server):
    url = f"{server.url}join/{server.create_room('letters-numbers')}"
    return lambda page, studio: show(page, url, studio, viewer="Ann")


def test_every_character_of_a_sum_is_read_or_named(devices, sit):
    page = sit(devices.laptop(), numbers_round())
    readings = {
        "100–7": "= 93",
        "１００＋７": "= 107",
        "100➖7": "= 93",
        "100 + 25.": "= 125",
        "2.5": "whole numbers only",
        "100&7": "& is not an operator",
        "7" * 201: "There is room for 200 characters",
    }
    for enter in (TYPE, PASTE):
        for text, reading in readings.items():
            expect(page.get_by_text("or type")).to_be_visible()
            page.evaluate(enter, text)
            expect(page.locator(".ln-reading")).to_contain_text(reading)
            page.keyboard.press("Escape")


def test_every_letter_of_a_word_is_placed_or_named_and_a_phone_asks_for_taps(devices, sit):
    phone = sit(devices.phone(), letters_round())
    expect(phone.locator(".ln-reading")).to_have_text("Tap the tiles", use_inner_text=True)
    phone.evaluate(TYPE, "ｈo")
    phone.evaluate(PASTE, "und\n")
    for text, objection in {"é": "no É", "4": "no 4", "ed": "no D left"}.items():
        phone.evaluate(PASTE, text)
        expect(phone.get_by_text(f"There is {objection}")).to_be_visible()
    expect(word_shown(phone, "Your entry: HOUND")).to_be_visible()


def test_the_only_buzz_takes_nine_letters_and_goes_by_itself_at_the_last_second(devices, sit):
    studio = Studio(tv_rules=True).start().skip_to("conundrum")
    phone = sit(devices.phone(), studio)
    tap_tiles(phone, studio.solution[0])
    button(phone, "BUZZ").tap()
    expect(phone.get_by_text("Use all 9 letters to buzz")).to_be_visible()
    tap_tiles(phone, studio.solution[1:])
    expect(word_shown(phone, f"Your entry: {studio.solution}")).to_be_visible()
    assert not studio.player("Ann").buzzes

    studio.wait(29_500)
    phone.reload()
    expect(phone.locator(".ln-verdict")).to_contain_text("+10")
