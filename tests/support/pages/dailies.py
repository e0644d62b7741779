"""Steps for playing the dailies in a browser."""

import re

from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_no_scroll
from tests.support.pages.devices import button, choose_from_menu


def link(scope, name):
    return scope.get_by_role("link", name=re.compile(name))


def heading(page, name):
    return page.get_by_role("heading", name=name)


def begin(page, name, label="Play"):
    page.get_by_label("Your name").fill(name)
    button(page, label).click()
    expect(page.get_by_role("group", name="Keyboard")).to_be_visible()
    return page


def expect_left(page, guesses):
    expect(page.locator(".d-allowance strong")).to_have_text(re.compile(f"^{guesses} guess"))


def guess(page, word, left=None):
    """Guess on the open sheet, and wait until there are so many guesses `left`."""
    page.keyboard.type(word)
    page.keyboard.press("Enter")
    if left is not None:
        expect_left(page, left)


def figure(page, name):
    return page.locator(".d-figures > div").filter(has_text=name).first.locator("dd")


def check(page):
    assert_accessible(page)
    assert_no_scroll(page, sideways_only=True)


def give_up(page):
    choose_from_menu(page, "Give up")
    button(page.get_by_role("dialog"), "Give up").click()
    expect(heading(page, "Cold case")).to_be_visible()
