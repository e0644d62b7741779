import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits, shortened
from tests.support.pages.dailies import check, figure, heading, link
from tests.support.pages.devices import NARROW_PHONE, button, copied_by, press
from tests.support.pages.letters_numbers import onward, tap_tiles, wait_for_pad, word_shown


@pytest.mark.slow
def test_the_five_rounds_are_played_ranked_shared_and_replayed(devices, server):
    phone = devices.phone(server.url, NARROW_PHONE, plain_http=True)
    link(phone, "Letters & Numbers").click()
    phone.get_by_label("Your name").fill("Olive")
    button(phone, "Play").click()
    tap_tiles(phone, "HOUND")
    phone.reload()
    expect(word_shown(phone, "Your entry: HOUND")).to_be_visible()
    assert_fits(phone)
    assert_accessible(phone)
    button(phone, "Done").click()

    for typed, key in (
        ("100x7+25", "Done"),
        ("CHOCOLATE", "Done"),
        ("", "Done"),
        ("BREAKFAST", "BUZZ"),
    ):
        onward(phone).click()
        wait_for_pad(phone)
        phone.keyboard.type(typed)
        press(phone, key)
    onward(phone).click()

    expect(phone.get_by_text("You scored 43 of a possible 66.")).to_be_visible()
    expect(figure(phone, "Rank")).to_have_text(re.compile(r"1\sof 1"))
    assert not shortened(phone, ".phone-title")
    expect(figure(phone, "Streak")).to_have_text("1")
    for page, text in ("Rounds", "GREYHOUND"), ("Ranks", "(you)"), ("History", "40–49"):
        phone.get_by_role("radio", name=page).check()
        expect(phone.get_by_role("main").get_by_text(text).first).to_be_visible()
        check(phone)
    shared = (
        r"No. \d+\n43 points · \d+:\d\d\n🔤🔢🔤🔢❓\n🟨🟩🟩⬛🟩\nhttp\S+/daily/letters-numbers$"
    )
    assert re.search(shared, copied_by(phone, "Share result"))

    link(phone, "Replay").click()
    phone.get_by_label("Jump to a round").select_option(label="The end")
    expect(phone.get_by_text("You scored 43")).to_be_visible()
    phone.goto(f"{server.url}daily")
    expect(heading(phone, "Letters & Numbers")).to_be_visible()
    expect(link(phone, "43 points")).to_be_visible()
