"""From the home page to a first guess at Wobble is three taps, besides typing and sending it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.camera import reachable_home, scan
from tests.support.pages.devices import button
from tests.support.pages.wobble import tap_out
from tests.support.playing import wrong_word
from tests.support.server import PATIENCE


def open_wobble(page, how):
    button(page.get_by_role("region", name="Wobble Mysteries"), how).click()


def join_start_and_guess(phone):
    expect(phone.get_by_label("Your name")).to_be_focused()
    phone.keyboard.type("Ada")
    button(phone, "Join").tap()
    button(phone, "Start the chase").tap()

    coaching = phone.get_by_text(re.compile(r"Type any \d+-letter word"))
    words = coaching.inner_text(timeout=2 * PATIENCE * 1000)
    tap_out(phone, wrong_word(int(re.search(r"\d+", words)[0])))
    button(phone, "Guess").tap()
    expect(phone.get_by_text("2 guesses left").first).to_be_visible()


def test_on_a_phone_alone(devices, server):
    phone = devices.phone(server.url)
    open_wobble(phone, "Play on this phone")
    join_start_and_guess(phone)


@pytest.mark.parametrize("demonstrations", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_with_a_television(devices, server, demonstrations):
    tv = devices.tv(reachable_home(server))
    open_wobble(tv, "Use as the shared screen")
    join_start_and_guess(devices.phone(scan(tv), demonstrations=demonstrations))
