from playwright.sync_api import expect

from parlour import best_words
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import SMALL_PHONE, button
from tests.support.pages.letters_numbers import onward, tap_tiles, wait_for_pad, word_shown


def tiles_on(phone):
    wait_for_pad(phone)
    rack = phone.get_by_role("group", name="Tiles", exact=True)
    return "".join(rack.get_by_role("button").all_inner_texts())


def test_one_tap_starts_a_drill_which_keeps_its_place_and_its_set_up(devices, server):
    phone = devices.phone(server.url, SMALL_PHONE, plain_http=True)
    phone.get_by_role("link", name="Conundrums").click()
    (word,) = best_words(tiles_on(phone))
    button(phone, "Clock on").click()
    phone.get_by_role("switch", name="Clock").click()
    expect(phone.get_by_text("Take as long as you like").last).to_be_visible()
    button(phone, "Close").click()
    tap_tiles(phone, word[:4])
    phone.reload()
    expect(word_shown(phone, f"Your entry: {word[:4]}")).to_be_visible()
    phone.keyboard.type(f"{word[4:]}\n")
    onward(phone).click()
    button(phone, "Give up").click()
    reveal = phone.get_by_role("group", name="The reveal")
    expect(reveal).to_contain_text("This one will be back in a few days.")
    expect(reveal).to_contain_text("10 of a possible 20, in 2 rounds")
    assert_accessible(phone)

    phone.get_by_role("radio", name="Numbers").click()
    button(phone, "Medium · No clock").click()
    phone.get_by_role("radio", name="Easy").click()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    button(phone, "Done").click()
    expect(onward(phone)).to_be_enabled()
    phone.get_by_role("radio", name="Easy").focus()
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="Numbers No. 2")).to_be_visible()
    phone.go_back()
    phone.get_by_role("link", name="Numbers", exact=True).click()
    expect(button(phone, "Easy · No clock")).to_be_visible()
    assert_fits(phone)
    assert_accessible(phone)
