"""The keys on the screen, as another player sees what they type."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.devices import SMALL_PHONE, button, join


@pytest.fixture
def table(devices, server, clients):
    """A detective's phone with a sheet open, and a function that reads its line."""
    code = server.create_room("wobble")
    partner = clients.join(server, code, "Bo")
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    partner.do("start")
    partner.until(lambda view: view["turn"] == "detectives")
    expect(phone.get_by_role("group", name="Keyboard")).to_be_visible()

    def typed():
        """The first two letters on the line, once there are two: a sheet may have no more."""
        while not (text := partner.receive("draft")["draft"]["text"][:2]).isalpha():
            pass
        return text

    return phone, typed


def key(phone, letter):
    return phone.locator(f".key[aria-label='{letter}'], .key[aria-label^='{letter},']")


def test_a_quick_double_tap_types_twice_and_does_not_zoom(table):
    phone, typed = table
    box = key(phone, "E").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert typed() == "EE"
    assert phone.evaluate("visualViewport.scale") == 1

    key(phone, "Delete").tap()
    key(phone, "S").tap()
    assert typed() == "ES"


def test_a_click_and_a_focused_key_each_type_once(table):
    phone, typed = table
    key(phone, "A").click()
    key(phone, "T").press("Enter")
    assert typed() == "AT"


def test_hardware_keys_do_not_reach_the_game_behind_a_dialog(table):
    phone, typed = table
    button(phone, "Menu").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.keyboard.type("no")
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.keyboard.type("go")
    assert typed() == "GO"
