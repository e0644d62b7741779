"""Tips, goes in turn and suggested plays, on the phones of a game in play."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import NARROW_PHONE, SIDEWAYS_PHONE, SMALL_PHONE, button
from tests.support.pages.stills import refresh, show
from tests.support.pages.touch import Thumb
from tests.support.pages.wobble import expect_line
from tests.support.wobble import Scene, guess

TEAM = ("Ann", "Bob", "Cy", "Di")
DEPUTIES = tuple(f"Deputy {number}" for number in range(1, 41))


@pytest.fixture(scope="module")
def door(server):
    return f"{server.url}join/{server.create_room('wobble')}"


@pytest.fixture
def phone(devices):
    return devices.phone(size=SMALL_PHONE)


def table(*deputies, **options):
    """The team's turn, with MAT hidden."""
    return Scene(*TEAM, *deputies, real_words=False, **options).open_with("MAT")


def tip(word, kind="tip"):
    return {"type": kind, "sheet": 1, "word": word}


def test_a_deputy_sends_backs_and_withdraws_tips_and_is_told_when_one_is_used(phone, door):
    scene = table("Eve", "Fay")
    scene.send("Fay", tip("HAT"))
    eve = show(phone, door, scene, viewer="Eve")
    expect(eve.locator(".w-desk-note")).to_contain_text("press Tip")
    eve.keyboard.type("MAP\n")
    button(eve, "Back HAT, from Fay").tap()
    expect(button(eve, "Stop backing HAT, from Fay, backed by 1")).to_be_visible()
    button(eve, "Take back MAP, from Eve").tap()
    expect(eve.get_by_role("img", name="1 tip", exact=True)).to_be_visible()
    eve.keyboard.type("MAD\n")
    expect(button(eve, "Take back MAD, from Eve")).to_be_visible()
    assert not scene.view.log

    scene.send("Ann", guess(1, "MAD"))
    refresh(eve)
    expect(eve.locator(".w-banner")).to_contain_text("Your tip MAD was used by \u2068Ann")
    expect(eve.get_by_role("list", name="Tips")).to_contain_text("does not fit the marks")
    button(eve, "Menu").click()
    button(eve, "Players").click()
    expect(eve.get_by_role("listitem").filter(has_text="Eve").last).to_contain_text("You · Deputy")


def test_forty_tips_fit_and_a_tap_sends_only_the_one_that_was_seen(phone, door):
    scene = table(*DEPUTIES)
    for deputy, (first, vowel) in zip(DEPUTIES, product("BCDFHPSW", "AEIOU"), strict=True):
        scene.send(deputy, tip(f"{first}{vowel}T"))
    thumb = Thumb(phone)
    ann = show(phone, door, scene, viewer="Ann")
    tips = ann.get_by_role("list", name="Tips").get_by_role("button")
    expect(tips).to_have_count(40)
    assert_accessible(ann)
    for width, height in NARROW_PHONE, SIDEWAYS_PHONE, SMALL_PHONE:
        ann.set_viewport_size({"width": width, "height": height})
        for part in tips.first, ann.locator(".w-entry"), ann.locator(".w-desk-tools"):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert_fits(ann)

    def overtake():
        scene.send(DEPUTIES[0], tip("HAT", "back"))
        refresh(ann)

    hat = ann.get_by_role("button", name="Guess HAT")
    thumb.tap_too_late(overtake, tips.first.and_(hat))
    assert not scene.view.log
    thumb.double_tap(hat)
    assert [(each.word, each.tipster) for each in scene.view.log] == [("HAT", "Deputy 21")]


def test_a_detective_is_led_to_another_sheets_tips_but_not_to_one_starred_out(phone, door):
    scene = table("Eve")
    scene.send("Ann", {"type": "pass"})
    scene.play(".ORE", direction="down")
    scene.send("Eve", {"type": "tip", "sheet": 2, "word": "MARE"})
    thumb = Thumb(phone)
    ann = show(phone, door, scene, viewer="Ann")
    way = ann.get_by_role("button", name="See 1 tip on")
    expect(way).to_be_visible()
    refresh(ann, tips=[{"player": "Eve", "sheet": 2, "word": "****"}])
    expect(ann.locator(".w-tray")).to_have_text("No tips on this sheet yet")
    refresh(ann)
    thumb.double_tap(way, then=button(ann, "Guess MARE, from Eve"))
    assert not scene.view.log


def test_a_line_begun_as_a_tip_spends_no_guess_when_the_go_arrives(phone, door):
    scene = table(take_turns=True)
    phone.clock.install()
    bob = show(phone, door, scene, viewer="Bob")
    expect(button(bob, "Pass")).to_be_disabled()
    bob.clock.set_fixed_time(1)
    bob.clock.pause_at(1)
    bob.keyboard.type("MA")
    scene.send("Ann", guess(1, "HIP"))
    refresh(bob)
    expect(bob.locator(".w-tray")).to_contain_text("It’s your go")
    bob.keyboard.type("D\n")
    expect(button(bob, "Guess MAD, from Bob")).to_be_visible()
    assert [each.word for each in scene.view.log] == ["HIP"]

    # The key has only now become a guess's, so an Enter that was already on its way does nothing.
    bob.keyboard.type("MAN\n")
    expect_line(bob, "MAN")
    bob.clock.run_for(500)
    assert [each.word for each in scene.view.log] == ["HIP"]
    bob.keyboard.press("Enter")
    expect(button(bob, "Tip")).to_be_visible()
    assert [each.word for each in scene.view.log] == ["MAN", "HIP"]


def test_a_suggested_play_goes_on_the_board_unsent_and_shows_the_chair_busy(phone, door):
    scene = Scene()
    scene.deal("PLANETS", "HOUSING")
    mo = show(phone, door, scene, viewer="Mo")
    word = mo.locator(".w-score strong")
    button(mo, "Suggest").tap()
    first = word.inner_text()
    button(mo, "Another").tap()
    expect(word).not_to_have_text(first)
    second = word.inner_text()
    assert scene.view.chair.busy
    assert not scene.view.sheets
    button(mo, "Lay word").tap()
    expect(button(mo, "Suggest")).to_be_visible()
    assert [sheet.word for sheet in scene.state.crossword.sheets] == [second]
    assert not scene.view.chair.busy
