"""Rounds that are made of a word pack, and a word that is allowed on appeal."""

import pytest
from playwright.sync_api import expect

from tests.support.letters_numbers import Studio, buzz, mark_junior
from tests.support.packs import SPELLINGS
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import LAPTOP, SIDEWAYS_PHONE, SMALL_PHONE, button, join
from tests.support.pages.letters_numbers import onward, reach, tap_tiles
from tests.support.pages.stills import refresh, show


@pytest.mark.slow
def test_a_pack_is_played_and_an_allowed_word_rescores_its_round(server, devices, clients):
    code = server.create_room("letters-numbers", rounds="LC", seconds=0)
    table = clients.watch(server, code)
    tv = devices.tv(f"{server.url}tv/{code}")
    ann, bo = (join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), n) for n in ("A", "B"))
    button(ann, "Set up").tap()
    button(ann, "Choose a word pack").tap()
    ann.get_by_role("button", name="Your own words").tap()
    ann.get_by_label("Five words or more").fill("\n".join(SPELLINGS))
    button(ann, "Preview").tap()
    button(ann, "Use this pack").tap()
    button(ann, "Done").tap()
    button(ann, "Start the game").tap()

    invented = reach(table, 1, "thinking")["letters"]
    for page in tv, bo:
        expect(page.locator(".ln-pack-notice")).to_have_text("A pack word is hidden")
    tap_tiles(bo, invented)
    for phone in ann, bo:
        button(phone, "Done").tap()
    hidden = reach(table, 1, "reveal")["pack_word"]
    assert hidden in SPELLINGS
    for page in tv, bo:
        expect(page.locator(".ln-pack-notice")).to_have_text(f"The pack’s word: {hidden}")
    assert_accessible(bo)
    button(bo, "Appeal").tap()
    button(bo, "Ask the host").tap()
    button(ann, "Allow it").tap()
    expect(bo.locator(".ln-verdict-points")).to_have_text("+18")
    expect(tv.get_by_role("heading", name="scores 18")).to_be_visible()
    for phone in ann, bo:
        onward(phone).tap()

    scramble = reach(table, 2, "thinking")["scramble"]
    tap_tiles(bo, next(word for word in SPELLINGS if sorted(word) == sorted(scramble)))
    button(bo, "BUZZ").tap()
    expect(bo.get_by_role("img", name="You have 28 points")).to_be_visible()


@pytest.mark.parametrize("word", ["ABCD", "ABCDEFGHIJKL"], ids=len)
def test_the_shortest_conundrum_and_the_longest_fit_every_screen(server, devices, word):
    code = server.create_room("letters-numbers")
    studio = Studio(rounds="C", pack=(word,))
    studio.send("Ann", mark_junior("Bob"))
    studio.start()
    tv = show(devices.tv(), f"{server.url}tv/{code}", studio)
    phone = show(devices.phone(), f"{server.url}join/{code}", studio, viewer="Bob")

    def check():
        assert_fits(tv)
        for width, height in SIDEWAYS_PHONE, LAPTOP, SMALL_PHONE:
            phone.set_viewport_size({"width": width, "height": height})
            assert_fits(phone)

    tap_tiles(phone, word)
    check()
    assert phone.locator(".ln-rack .tile").first.bounding_box()["width"] >= 44
    studio.send("Bob", buzz(word))
    for page in tv, phone:
        refresh(page)
        expect(page.locator(".ln-pack-notice")).to_contain_text(word)
    check()
