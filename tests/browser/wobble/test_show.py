"""The shared screen as a show: a case from its title card to its last definition."""

import pytest
from playwright.sync_api import expect

from parlour.games.wobble.game import WOBBLE
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.pages.checks import assert_accessible, assert_fits, settle
from tests.support.pages.devices import SMALL_PHONE, button
from tests.support.pages.night import hurry_to, shared_text
from tests.support.pages.stills import crowded_table, refresh, show
from tests.support.wobble import PASS, START, guess

CLASS = [f"Pupil {number}" for number in range(1, 45)]
HOST, DEPUTY = CLASS[0], CLASS[-1]

_COVERED_NAMES = """() => {
    const box = (element) => element.getBoundingClientRect();
    const covers = [...document.querySelectorAll(".w-board .w-tile, .w-board .w-marker")].map(box);
    // A line's box is taller than its letters.
    const meet = (cover, line) => cover.left < line.right && line.left < cover.right
        && cover.top < line.bottom - line.height / 6 && line.top + line.height / 6 < cover.bottom;
    return [...document.querySelectorAll(".w-map-name text")]
        .filter((name) => covers.some((cover) => meet(cover, box(name))))
        .map((name) => name.textContent);
}"""


@pytest.fixture(scope="module")
def room(server):
    """The address of a room's page. What it shows comes from `show`, not from the room."""
    code = server.create_room("wobble")
    return lambda page: f"{server.url}{page}/{code}"


def let_the_house_lay(match):
    while match.view.turn == "mastermind":
        match.play_computer()


def crack_a_word(match):
    """The last deputy tips the answer, and whoever has the go sends it."""
    sheet = next(each.id for each in match.view.sheets if not each.cracked)
    word = match.state.crossword.sheets[sheet - 1].word
    match.send(DEPUTY, {"type": "tip", "sheet": sheet, "word": word})
    match.send(match.view.go.player, guess(sheet, word))
    let_the_house_lay(match)
    return word


@pytest.fixture
def case():
    """A class of forty-four, taking turns, at the start of its first case."""
    match = Match(WOBBLE, standard_lexicon(), *CLASS, take_turns=True)
    match.send(HOST, {"type": "casebook", "experience": "regulars"})
    match.send(HOST, START)
    let_the_house_lay(match)
    return match


def test_a_case_opens_on_its_crime_and_names_forty_deputies(devices, room, case):
    tv = show(devices.tv(), room("tv"), case)
    expect(tv.locator(".w-opening")).to_contain_text(case.view.case.crime)
    expect(tv.locator(".w-bubble blockquote")).not_to_be_empty()
    expect(tv.locator(".w-head-start")).to_have_text(f"Head start {case.view.options.head_start}")

    word = crack_a_word(case)
    hidden = next(each for each in case.view.sheets if not each.cracked)
    hunch = case.state.crossword.sheets[hidden.id - 1].word
    for deputy in CLASS[4:7]:
        case.send(deputy, {"type": "tip", "sheet": hidden.id, "word": hunch})
    refresh(tv)
    expect(tv.locator(".w-opening")).to_be_hidden()
    expect(tv.locator(".w-news")).to_contain_text(f"cracked {word}")
    expect(tv.locator(".w-log-tipster")).to_have_text(DEPUTY)
    expect(tv.locator(".w-turn")).to_contain_text(f"{CLASS[1]}\u2069’s go")
    expect(tv.get_by_role("timer")).to_be_visible()
    tips = tv.get_by_role("list", name="The best tips")
    expect(tips).to_contain_text(CLASS[4])
    expect(tips.get_by_role("img", name="2 backers")).to_be_visible()
    expect(tv.locator(".w-deputy-strip li")).to_have_text(CLASS[4:])
    assert_fits(tv)
    assert_accessible(tv)


@pytest.mark.slow
def test_the_ending_is_the_arrest_then_the_people_then_the_words(devices, room, case):
    while case.phase != "over":
        crack_a_word(case)
    tv = devices.tv()
    tv.clock.install()
    show(tv, room("tv"), case)
    expect(tv.locator(".w-scene-arrest .w-bubble")).to_contain_text(case.view.case.villain_name)
    expect(tv.locator(".w-credits, .w-definitions")).to_have_count(0)
    assert_fits(tv)

    deputies = tv.get_by_role("list", name="What the deputies did")
    hurry_to(deputies)
    expect(deputies.get_by_role("listitem")).to_have_count(40)
    expect(deputies).to_contain_text(f"{DEPUTY}Tip cracked")
    expect(tv.locator(".w-debrief")).to_contain_text(case.view.record.rank)
    expect(tv.locator(".w-definitions")).to_have_count(0)
    assert_fits(tv)
    hurry_to(tv.locator(".w-definitions"))
    assert_fits(tv)

    phone = show(devices.phone(size=SMALL_PHONE, plain_http=True), room("join"), case, viewer=HOST)
    parts = (".w-scene", ".w-credits", ".w-debrief", ".w-definitions")
    tops = [phone.locator(part).bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    expect(button(phone, "Next case")).to_be_in_viewport()
    assert_accessible(phone)
    assert f"Case 1, “{case.view.case.title}”: Caught!" in shared_text(phone)


@pytest.mark.slow
def test_no_tile_or_marker_touches_a_districts_name(devices, room):
    tv = show(devices.tv(), room("tv"), crowded_table())
    settle(tv)
    assert tv.evaluate(_COVERED_NAMES) == []
    for board in (11, 13, 15):
        match = Match(WOBBLE, standard_lexicon(), HOST, board=board, words=4, target=150)
        match.send(HOST, START)
        let_the_house_lay(match)
        for _ in range(2):
            match.send(HOST, PASS)
            let_the_house_lay(match)
        show(tv, room("tv"), match)
        settle(tv)
        assert tv.locator(".w-map-name").count() >= 8
        assert tv.evaluate(_COVERED_NAMES) == []
