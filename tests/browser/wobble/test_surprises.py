"""A move by somebody else, or a move with more to it than it seems, takes nobody by surprise."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from parlour.games.wobble.rules.advance import PATIENCE
from tests.support.pages.devices import SMALL_PHONE, button
from tests.support.pages.stills import refresh, show
from tests.support.pages.wobble import expect_line
from tests.support.wobble import PASS, Scene, guess


@pytest.fixture
def phone_of(devices, server):
    url = f"{server.url}join/{server.create_room('wobble')}"

    def open_phone(viewer, scene, **more):
        page = devices.phone(size=SMALL_PHONE)
        page.clock.install()
        return show(page, url, scene, viewer=viewer, **more)

    return open_phone


def stop_clock(page):
    page.clock.set_fixed_time(1)
    page.clock.pause_at(1)


def two_sheets(**options):
    """MAT across, and MUCK down from its M, on which MILK has been tried."""
    scene = Scene("Ann", "Bob", guesses=3, **options)
    scene.play("MAT")
    scene.play(".UCK", 5, 5, "down")
    scene.send("Mo", PASS)
    scene.send("Bob", guess(2, "MILK"))
    return scene


def test_keys_meant_for_a_sheet_that_a_teammate_cracks_land_on_no_other(phone_of):
    scene = two_sheets()
    ann = phone_of("Ann", scene)
    for key in ("ArrowDown", "M", "O", "ArrowUp", "M"):
        ann.keyboard.press(key)
    stop_clock(ann)
    scene.send("Bob", guess(1, "MAT"))
    refresh(ann)
    expect(ann.locator(".w-beaten")).to_contain_text("cracked the three-letter word at the Library")
    for key in ("A", "P", "Enter"):
        ann.keyboard.press(key)
        ann.clock.run_for(1500)
    expect(ann.locator(".w-sheet-name")).to_have_text("Library")
    ann.clock.run_for(1500)
    expect_line(ann, "MOLK")
    assert len(scene.view.log) == 2


def test_a_chooser_closes_with_its_sheet_and_spends_nothing(phone_of):
    scene = two_sheets(cards=("wordsmith", "doctor_quill", "madame_sorrel"))
    scene.give_charges("detectives", 9)
    ann = phone_of("Ann", scene)
    ann.get_by_role("button", name="Powers").click()
    button(ann, "Use Autopsy on Library").click()
    expect(button(ann, "Square 2")).to_be_visible()
    scene.send("Bob", guess(1, "MAT"))
    refresh(ann)
    expect(ann.get_by_role("dialog")).to_be_hidden()
    expect(ann.locator(".w-beaten")).to_contain_text("Bob")


def test_enter_sends_a_guess_after_the_help_but_never_the_next_sheets_line(phone_of):
    scene = two_sheets()
    scene.send("Bob", guess(2, "DOCK"))
    scene.send("Bob", PASS)
    scene.send("Mo", PASS)
    ann = phone_of("Ann", scene)
    ann.keyboard.type("MAT")
    button(ann, "How to play").click()
    button(ann, "Close").click()
    ann.keyboard.press("Enter")
    expect_line(ann, "MOCK")
    ann.keyboard.press("Enter")
    button(ann, "Guess").tap()
    expect(ann.get_by_role("alert")).to_contain_text("New sheet")
    assert scene.view.log[0].word == "MAT"

    ann.locator(".w-entry").tap()
    ann.keyboard.press("Enter")
    expect(ann.locator(".w-attempts")).to_contain_text("MOCK")


def test_masked_guesses_are_all_shown_and_never_typed_over(phone_of):
    scene = Scene("Ann", "Bob", guesses=3).open_with("SHIP")
    scene.table = replace(scene.table, family=True)
    for word in "SHIT", "FUCK":
        scene.send("Bob", guess(1, word))
    ann = phone_of("Ann", scene)
    expect(ann.locator(".w-attempts button")).to_have_text(["****", "****"])
    expect_line(ann, [*"SHI", "gap"])


def test_the_mastermind_is_warned_of_idling_and_of_a_pass_that_loses(phone_of):
    scene = Scene()
    scene.send("Mo", PASS)
    scene.wait(PATIENCE - 55_000)
    mo = phone_of("Mo", scene)
    expect(mo.locator(".w-idle")).to_contain_text("s the detectives can give your chair")
    button(mo, "Pass").click()
    expect(mo.get_by_role("dialog")).to_contain_text("loses the game")


def test_a_team_is_warned_of_a_pass_that_ends_a_stuck_game(phone_of):
    scene = Scene().open_with("CAT")
    scene.send("Ann", PASS)
    scene.send("Mo", PASS)
    ann = phone_of("Ann", scene)
    button(ann, "Pass").click()
    expect(ann.get_by_role("dialog")).to_contain_text("gets away if nobody guesses")
    button(ann.get_by_role("dialog"), "Pass").click()
    expect(ann.locator(".w-verdict")).to_contain_text("The trail went cold")
