"""The ⋯ menu and the room's settings."""

import re

from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible
from tests.support.pages.devices import button, choose_from_menu, join, press, tab_to
from tests.support.pages.letters_numbers import open_room
from tests.support.pages.touch import Thumb

PAGES = (
    "Players",
    "Room settings",
    "Invite friends",
    "Open a shared screen",
    "Move to another phone",
    "Leave the room",
)


def test_each_page_of_the_menu_is_accessible_and_is_opened_and_left_by_the_keys(devices, server):
    laptop = join(devices.laptop(f"{server.url}join/{open_room(server)}"), "Ada")
    for title in PAGES:
        press(laptop, "Menu")
        tab_to(laptop.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{title}")))
        laptop.keyboard.press("Enter")
        expect(laptop.get_by_role("dialog", name=title)).to_be_visible()
        assert_accessible(laptop)
        laptop.keyboard.press("Escape")
        expect(button(laptop, "Menu")).to_be_focused()


def test_a_double_tap_flips_a_switch_once(devices, server):
    thumb = Thumb(devices.phone())
    thumb.page.goto(f"{server.url}join/{open_room(server)}")
    choose_from_menu(join(thumb.page, "Ada"), "Room settings")
    switch = thumb.page.get_by_role("switch", name="Show how to play first")
    thumb.double_tap(switch, then=thumb.page.get_by_role("heading", name="Room settings"))
    expect(switch).to_be_checked()
