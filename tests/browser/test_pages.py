"""The pages outside a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_scroll
from tests.support.pages.devices import SMALL_PHONE, TV, button, join
from tests.support.pages.letters_numbers import open_room


@pytest.mark.parametrize("game", ["Wobble Mysteries", "Letters & Numbers"])
def test_home_opens_a_shared_screen_whose_code_lets_a_phone_in(devices, server, game):
    tv = devices.laptop(server.url)
    button(tv.get_by_role("region", name=game), "Use as the shared screen").click()
    expect(tv).to_have_url(re.compile(r"/tv/[A-Z]{4,6}$"))
    code = tv.url.rpartition("/")[2]
    expect(tv.get_by_role("img", name=code)).to_be_visible()
    expect(tv.get_by_text("Phones can’t reach this computer")).to_be_visible()

    phone = devices.phone(server.url, SMALL_PHONE, plain_http=True)
    phone.get_by_label("Joining a game?").fill(f" {code[:2]}-{code[2:]} ".lower())
    button(phone, "Join").click()
    expect(phone.get_by_role("heading", name=game)).to_be_visible()
    assert_accessible(phone)
    join(phone, "Ada")

    expect(tv.get_by_role("main")).to_contain_text("Ada")
    assert_fits(tv)


def test_a_game_started_on_a_phone_can_be_left_for_home_and_come_back_to(devices, server):
    phone = devices.phone(server.url, SMALL_PHONE)
    assert_accessible(phone)
    assert_no_scroll(phone, sideways_only=True)
    button(phone.get_by_role("region", name="Letters & Numbers"), "Play on this phone").click()
    join(phone, "Ada")

    phone.go_back()
    phone.get_by_role("link", name="Back to your game of Letters & Numbers").click()
    expect(button(phone, "Start the game")).to_be_visible()


@pytest.mark.parametrize("size", [TV, (1280, 720)])
def test_home_fits_a_television(devices, server, size):
    tv = devices.tv(server.url, size)
    expect(tv.get_by_role("link", name="About and credits")).to_be_visible()
    assert_fits(tv)


def test_a_wrong_code_stays_in_its_box_with_the_reason(devices, server):
    devices.expect_errors("404")
    phone = devices.phone(server.url)
    phone.get_by_label("Joining a game?").fill("AEIO")
    button(phone, "Join").click()
    expect(phone.get_by_role("alert")).to_contain_text("code")
    expect(phone.get_by_label("Joining a game?")).to_have_value("AEIO")


@pytest.mark.parametrize(("path", "go"), [("join", "Join"), ("tv", "Show")])
def test_a_link_with_a_wrong_code_offers_another_try(devices, server, path, go):
    devices.expect_errors("404")
    page = devices.phone(f"{server.url}{path}/AEIO", SMALL_PHONE)
    expect(page.get_by_role("heading", name="No room has that code")).to_be_visible()
    assert_accessible(page)

    code = open_room(server)
    page.get_by_label("Try another code").fill(code)
    button(page, go).click()
    expect(page.get_by_role("img", name=code)).to_be_visible()
    expect(page).to_have_url(f"{server.url}{path}/{code}")


@pytest.mark.parametrize(
    ("path", "heading"),
    [("no/such/page", "There’s no such page"), ("replay/nothing", "Can’t show this replay")],
)
def test_a_bad_address_explains_itself_and_leads_home(devices, server, path, heading):
    devices.expect_errors("404")
    page = devices.phone(server.url + path)
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page).to_have_url(server.url)
    expect(page.get_by_label("Joining a game?")).to_be_visible()


def test_about_credits_the_designer_the_words_and_the_fonts(devices, server):
    page = devices.phone(f"{server.url}about", SMALL_PHONE)
    expect(page.get_by_text("Jonathan Leistiko")).to_be_visible()
    notices = server.http.get("api/notices").json()
    assert notices
    for notice in notices:
        expect(page.get_by_text(notice["summary"]).first).to_be_visible()
    page.get_by_text("@fontsource/young-serif").click()
    expect(page.locator("details[open]")).to_contain_text("SIL OPEN FONT LICENSE")
    assert_accessible(page)
    assert_no_scroll(page, sideways_only=True)


def test_the_manifest_and_its_icons_are_served(server):
    icons = server.http.get("manifest.webmanifest").json()["icons"]
    served = {server.http.get(icon["src"]).headers["content-type"] for icon in icons}
    assert served == {"image/png", "image/svg+xml"}
