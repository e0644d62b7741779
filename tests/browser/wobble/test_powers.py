"""Spending charges and seating a computer, from a phone."""

import pytest
from playwright.sync_api import expect

from parlour.games.crossword.model.clues import EvidenceClue
from parlour.games.crossword.model.events import ClueGiven
from parlour.games.crossword.tiles import Tile
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from tests.support.pages.checks import assert_fits
from tests.support.pages.devices import SMALL_PHONE, button, join
from tests.support.pages.stills import show
from tests.support.pages.touch import Thumb
from tests.support.pages.wobble import tap_out
from tests.support.wobble import Scene


def phone_of(viewer, scene, devices, server):
    url = f"{server.url}join/{server.create_room('wobble')}"
    return show(devices.phone(size=SMALL_PHONE), url, scene, viewer=viewer)


def use(phone, power):
    """Start to use a power, and return the dialog in which it asks for anything more."""
    phone.get_by_role("button", name="Powers").click()
    phone.get_by_role("button", name=f"Use {power}").click()
    return phone.get_by_role("dialog")


@pytest.mark.slow
def test_detectives_choose_a_square_a_letter_and_a_pool_power(devices, server):
    scene = Scene("Ann", "Bob", cards=("wordsmith", "doctor_quill", "madame_sorrel"))
    scene.open_with("PLANET")
    bought = ("autopsy", "spiritual_guidance", "wiretap")
    scene.give_charges("detectives", sum(TODAYS_FIGURES.costs[power] for power in bought))

    scene.record(ClueGiven(sheet=1, clue=EvidenceClue(("poison", *[None] * 4, "money"))))

    ann = phone_of("Ann", scene, devices, server)
    expect(ann.locator(".w-clue-key span")).to_have_text(["poison", "money"])
    ann.get_by_role("button", name="Powers").click()
    autopsy = ann.get_by_role("button", name="Use Autopsy")
    Thumb(ann).double_tap(autopsy, then=button(ann, "Square 5"))
    button(ann, "Square 2").click()
    expect(ann.get_by_role("img", name="Your guess: gap L gap")).to_be_visible()

    bob = phone_of("Bob", scene, devices, server)
    tap_out(use(bob, "Spiritual Guidance"), "E")
    expect(bob.locator(".w-clue-notes")).to_have_text("Has E")
    use(bob, "Wiretap")
    expect(bob.locator(".w-clue-notes")).to_contain_text("2 syllables")
    assert_fits(bob)
    bob.get_by_role("button", name="Powers").click()
    card = bob.get_by_role("group", name="Madame Sorrel")
    expect(card).to_contain_text(f"Needs {TODAYS_FIGURES.costs['spiritual_guidance']} more charge")


def test_the_poison_pen_is_offered_only_blackmail_tiles(devices, server):
    scene = Scene(cards=("wordsmith",))
    scene.deal(["Q", Tile("K", "blackmail")])
    scene.give_charges("mastermind", TODAYS_FIGURES.costs["poison_pen"])
    phone = phone_of("Mo", scene, devices, server)
    chooser = use(phone, "Poison Pen")
    expect(button(chooser, "Q, 9 points")).to_be_disabled()
    button(chooser, "K, 4 points, blackmail").click()
    Thumb(phone).double_tap(button(chooser, "Use Poison Pen"))
    expect(chooser).to_be_hidden()
    expect(phone.locator(".w-rack-in-hand").get_by_role("button", name="Blank")).to_be_visible()


def test_a_lone_mastermind_sees_the_code_and_seats_a_computer_detective(devices, server):
    code = server.create_room("wobble")
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Mo")
    expect(phone.locator(".join-badge").get_by_role("img", name=code)).to_be_in_viewport(ratio=1)
    button(phone, "Be the mastermind").click()
    button(phone, "Take the chair").click()
    expect(phone.locator(".w-lobby-start")).to_contain_text("Waiting for a detective")
    button(phone, "Add a computer player").click()
    phone.get_by_role("button", name="Misses nothing").click()
    button(phone, "Start the chase").click()
    expect(phone.locator(".w-turn")).to_contain_text("Your turn: lay 2 words")
