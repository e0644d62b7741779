"""The Casebook and the deputies, before a game begins."""

import pytest
from playwright.sync_api import expect

from parlour.games.wobble.game import WOBBLE
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import SMALL_PHONE, button, join
from tests.support.pages.stills import LONG_NAMES, refresh, show
from tests.support.wobble import AGAIN, START, Scene, guess


@pytest.fixture(scope="module")
def code(server):
    return server.create_room("wobble")


def test_a_player_alone_opens_the_casebook_and_takes_their_rank_to_another_room(devices, server):
    phone = devices.phone(f"{server.url}join/{server.create_room('wobble')}", size=SMALL_PHONE)
    join(phone, "Ann")
    experts = phone.get_by_role("button", name="Experts")
    expect(experts).to_be_in_viewport(ratio=1)
    assert_accessible(phone)
    experts.tap()
    expect(phone.locator(".w-dossier")).to_contain_text("The Last Page")
    rank = phone.locator(".w-dossier-record b").inner_text()
    assert_accessible(phone)
    button(phone, "Change").tap()
    button(phone, "Go back to the house rules").tap()
    carry_on = button(phone, f"Carry on as {rank}: case 1")
    expect(carry_on).to_be_visible()

    phone.goto(f"{server.url}join/{server.create_room('wobble')}")
    join(phone, "Ann")
    carry_on.tap()
    expect(phone.locator(".w-dossier-record b")).to_have_text(rank)


def test_the_shared_screen_names_forty_deputies_under_a_case(devices, server, code):
    deputies = [f"Christabel {number}" for number in range(40)]
    match = Match(WOBBLE, standard_lexicon(), *LONG_NAMES, *deputies, powers=True)
    match.send(LONG_NAMES[0], {"type": "casebook", "experience": "regulars"})
    tv = show(devices.tv(), f"{server.url}tv/{code}", match)
    roll = tv.get_by_role("list", name="Deputies")
    expect(roll.get_by_role("listitem")).to_have_text(deputies)
    expect(tv.locator(".w-deputies-head")).to_contain_text("Next for a seat: Christabel 0")
    expect(tv.locator(".w-dossier")).to_contain_text(f"getaway at {match.view.options.target}")
    expect(tv.get_by_text("watching")).to_have_count(0)
    assert_fits(tv)
    assert_accessible(tv)
    assert roll.evaluate("(list) => parseFloat(getComputedStyle(list).fontSize)") >= 20


def test_a_deputy_is_told_of_a_seat_at_the_next_deal_and_of_losing_it(devices, server, code):
    scene = Scene("Ann", "Bob", "Cy", "Di", "Eve").open_with("MAT")
    scene.send("Ann", guess(1, "MAT"))
    eve = show(devices.phone(), f"{server.url}join/{code}", scene, viewer="Eve")
    second = {"match": 2, "round": 0, "stage": ""}
    scene.send("Mo", AGAIN)
    refresh(eve, moment=second)
    expect(eve.locator(".w-own-place")).to_contain_text("You are a detective this time")
    scene.send("Mo", {"type": "options", "options": {"rotate_seats": False}})
    refresh(eve, moment=second)
    expect(eve.locator(".w-own-place")).to_contain_text("You are next for a seat")


def test_one_tap_after_an_easy_win_opens_the_casebook(devices, server, code):
    match = Match(WOBBLE, standard_lexicon(), "Ann")
    match.send("Ann", START)
    while match.phase == "playing":
        if not match.play_computer():
            sheets = enumerate(match.state.crossword.sheets, 1)
            match.send("Ann", next(guess(n, each.word) for n, each in sheets if each.is_open))
    ann = show(devices.phone(size=SMALL_PHONE), f"{server.url}join/{code}", match, viewer="Ann")
    expect(button(ann, "Open the Casebook")).to_be_in_viewport(ratio=1)
    button(ann, "Open the Casebook").tap()
    expect(ann.locator(".w-dossier")).to_contain_text("Case 1")
