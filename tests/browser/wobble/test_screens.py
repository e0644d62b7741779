"""Wobble's screens at their fullest: everything fits, and everyone can use them."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from parlour.games.crossword.model.clues import FactClue, WorthsClue
from parlour.games.crossword.model.events import ClueGiven
from parlour.games.wobble.game import WOBBLE
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.pages.checks import (
    assert_accessible,
    assert_fits,
    assert_no_scroll,
    settle,
    shortened,
)
from tests.support.pages.devices import (
    LAPTOP,
    NARROW_PHONE,
    PHONE,
    SIDEWAYS_PHONE,
    SMALL_PHONE,
    button,
    press,
    tab_to,
)
from tests.support.pages.stills import LONG_NAMES, LONGEST_WORD, crowded_table, refresh, show
from tests.support.pages.wobble import expect_line
from tests.support.wobble import PASS, Scene, guess, seat

HOST = LONG_NAMES[0]

SIZES = (NARROW_PHONE, SMALL_PHONE, PHONE, SIDEWAYS_PHONE, (640, 360), LAPTOP)
TYPING = {name: {"type": "guess", "sheet": 1, "text": LONGEST_WORD} for name in LONG_NAMES}


@pytest.fixture(scope="module")
def pages(server):
    """The addresses of a room's pages. What they show comes from `show`, not from the room."""
    code = server.create_room("wobble")
    joining = f"{server.url}join/{code}"
    return {"tv": f"{server.url}tv/{code}", "phone": joining, "watcher": f"{joining}?watch"}


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "(found) => found.map((each) => each.getBoundingClientRect().toJSON())"
    )


def assert_apart(page, selector):
    """No two of these overlap by more than a pixel or two."""
    for a, b in combinations(boxes(page, selector), 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 3, (a, b)


def at_every_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield


def test_the_shared_screen_holds_twenty_open_sheets(devices, pages):
    match = crowded_table()
    match.record(
        ClueGiven(sheet=2, clue=FactClue("case_file", "put into service; make work or employ")),
        ClueGiven(sheet=2, clue=WorthsClue((0, 0, 0))),
    )
    tv = show(devices.tv(), pages["tv"], match, drafts=TYPING)
    expect(tv.locator(".w-sheet")).to_have_count(20)
    expect(tv.locator(".w-typed")).to_have_count(4)
    expect(tv.locator(".w-portrait, .w-likeness")).to_have_count(5)
    expect(tv.locator(".w-last-round")).to_be_visible()
    assert_accessible(tv)
    assert_fits(tv)
    assert_apart(tv, ".w-sheet, .w-news, .w-log, .w-board, .w-cast")
    assert_apart(tv, ".w-board .w-marker")
    assert min(tile["width"] for tile in boxes(tv, ".w-sheet .tile")) >= 24
    heading = tv.locator(".w-sheet-name").first
    assert heading.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 24


def test_one_long_name_shortens_no_other(devices, pages):
    tv = show(devices.tv(), pages["tv"], Scene("Annabel", HOST, "Roberta", "Cy"))
    settle(tv)
    assert shortened(tv, ".w-roster .player-name") == [HOST]


def test_a_detective_can_type_fifteen_letters_at_every_size(devices, pages):
    phone = show(devices.phone(), pages["phone"], crowded_table(), viewer=HOST, drafts=TYPING)
    phone.keyboard.type(LONGEST_WORD)
    expect(phone.get_by_role("button", name="Powers")).to_be_visible()
    assert_accessible(phone)
    for _ in at_every_size(phone):
        assert_fits(phone)
        expect_line(phone, LONGEST_WORD)
        for part in (".w-entry", ".keyboard", ".w-desk-tools"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)


def test_advice_on_a_first_guess_leaves_room_for_the_entry(devices, pages):
    phone = show(devices.phone(), pages["phone"], Scene().open_with("QUIZ"), viewer="Ann")
    for _ in at_every_size(phone):
        assert_fits(phone)
        for part in (".w-sheet .w-coach", ".w-entry"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_board_zooms_until_a_square_takes_a_finger(devices, pages):
    phone = show(devices.phone(size=SMALL_PHONE), pages["phone"], crowded_table(), viewer=HOST)
    button(phone, "See the whole map").click()
    expect(phone.locator(".w-board")).to_be_in_viewport(ratio=0.99)
    phone.get_by_role("gridcell", name="N4").tap()
    button(phone, "Zoom in").click()
    expect(button(phone, "Zoom out")).to_be_visible()
    assert boxes(phone, ".w-square")[0]["width"] >= 44
    expect(phone.get_by_role("gridcell", name="N4")).to_be_in_viewport()
    assert_fits(phone)
    button(phone, "Back to the sheet").click()
    expect(phone.locator(".w-sheet-name")).to_have_text("Hills 2")


def test_the_mastermind_sees_both_racks_of_eight_at_every_size(devices, pages):
    scene = Scene(*LONG_NAMES, cards=("wordsmith",), board=15)
    phone = show(devices.phone(), pages["phone"], scene, viewer="Mo")
    expect(phone.get_by_role("button", name="Powers")).to_be_visible()
    expect(phone.locator(".w-rack button")).to_have_count(16)
    assert_accessible(phone)
    for _ in at_every_size(phone):
        assert_fits(phone)
        assert not shortened(phone, ".phone-title, .w-turn strong, .w-den-actions .button")
        for part in (".w-den-racks", ".w-den-actions", ".w-board"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_watcher_sees_every_sheet_and_the_rules(devices, pages):
    phone = show(devices.phone(size=SMALL_PHONE), pages["watcher"], crowded_table(), drafts=TYPING)
    expect(phone.locator(".w-sheet")).to_have_count(20)
    assert_accessible(phone)
    for _ in at_every_size(phone):
        assert_fits(phone)
    phone.set_viewport_size({"width": 360, "height": 640})
    button(phone, "How to play").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Jonathan Leistiko")
    assert_accessible(phone)
    assert_no_scroll(phone, sideways_only=True)


def test_a_full_lobby_fits(devices, pages):
    options = {"guesses": 3, "words": "per-guess", "real_words": False, "powers": True}
    match = Match(WOBBLE, standard_lexicon(), *LONG_NAMES, **options)
    match.send(HOST, seat("mastermind"))
    match.join("M" * 20)
    tv = show(devices.tv(), pages["tv"], match)
    expect(tv.locator(".w-portrait, .w-likeness")).to_have_count(5)
    assert_fits(tv)
    assert not shortened(tv, ".player-row small")
    assert_accessible(tv)
    phone = devices.phone(size=NARROW_PHONE)
    home = "http://the-living-room-laptop.test:8000/"
    phone.route(
        "**/api/links", lambda route: route.fulfill(json={"home": home, "url": home, "qr": None})
    )
    show(phone, pages["phone"], match, viewer=HOST)
    expect(button(phone, "Swap card")).to_be_visible()
    expect(phone.locator(".join-badge")).to_contain_text("living-room")
    expect(phone.locator(".join-badge .join-code")).to_be_in_viewport(ratio=1)
    assert_fits(phone)
    assert_accessible(phone)


def test_the_ending_of_a_long_game_fits(devices, pages):
    match = crowded_table()
    match.send(HOST, PASS)
    tv = show(devices.tv(), pages["tv"], match)
    phone = show(devices.phone(size=SMALL_PHONE), pages["phone"], match, viewer=HOST)
    for page in (tv, phone):
        expect(page.get_by_role("heading", name="Escaped!")).to_be_visible()
        assert_fits(page)
        assert_accessible(page)


def test_a_phone_can_keep_its_cracked_sheets(devices, pages):
    match = crowded_table()
    match.send(HOST, guess(2, "USE"))
    phone = show(devices.phone(), pages["phone"], match, viewer=HOST)
    solved = button(phone, "Slums 2: USE")
    expect(solved).to_be_hidden()
    button(phone, "Menu").click()
    phone.get_by_role("switch", name="Hide cracked sheets").click()
    button(phone, "Close").click()
    solved.click()
    expect(phone.get_by_role("img", name="USE: U box, S box, E box")).to_be_visible()
    assert_accessible(phone)


def test_a_detective_can_hand_an_absent_masterminds_chair_to_the_house(devices, pages):
    scene = Scene("Ann")
    scene.change("Mo", connected=False)
    phone = show(devices.phone(size=SMALL_PHONE), pages["phone"], scene, viewer="Ann")
    assert_fits(phone)
    button(phone, "Let the house play").click()
    button(phone, "Hand it over").click()
    expect(phone.locator(".w-turn").get_by_text("The house is laying")).to_be_visible()


def test_a_host_who_sits_out_runs_the_lobby_and_can_take_a_seat(devices, pages):
    match = Match(WOBBLE, standard_lexicon(), "Ann", "Bob", powers=True)
    match.change("Ann", sitting_out=True)
    phone = show(devices.phone(), pages["phone"], match, viewer="Ann")
    for name in "Start the chase", "Set up":
        expect(button(phone, name)).to_be_enabled()
    button(phone, "See everyone’s cards").click()
    button(phone.locator(".w-card-mastermind"), "Swap card").click()
    queen = phone.get_by_role("group", name="The Spider Queen")
    expect(queen).to_contain_text("Only a person can play this card")
    for _ in range(2):
        phone.keyboard.press("Escape")
        expect(queen).to_be_hidden()
    button(phone, "Be a detective").click()
    expect(phone.locator(".w-side-detectives")).to_contain_text("Ann")


def test_a_watcher_can_join_the_chase_unless_they_have_seen_the_racks(devices, pages):
    scene = Scene("Ann", "Bob")
    scene.send("Bob", seat("watcher"))
    scene.change("Bob", seen_secrets=True)
    phone = show(devices.phone(), pages["phone"], scene, viewer="Bob")
    expect(phone.locator(".w-seat-offer")).to_contain_text("You have seen the racks")
    scene.change("Bob", seen_secrets=False)
    refresh(phone)
    button(phone, "Be a detective").click()
    expect(phone.get_by_role("group", name="Keyboard")).to_be_visible()


def test_the_spider_queen_switches_racks_spins_a_tile_and_names_a_blank(devices, pages):
    scene = Scene(cards=("spider_queen",))
    scene.deal("CAT", "?OX")
    scene.give_charges("mastermind", 10)
    phone = show(devices.phone(size=SMALL_PHONE), pages["phone"], scene, viewer="Mo")
    press(phone, "Play the other rack")
    phone.get_by_role("button", name="Powers").click()
    phone.get_by_role("button", name="Use Spin").click()
    for tile in ("O, 0 points", "A, 0 points"):
        tab_to(phone.get_by_role("dialog").get_by_role("button", name=tile))
        phone.keyboard.press("Space")
    assert_accessible(phone)
    press(phone, "Use Spin")
    expect(phone.get_by_role("dialog")).to_be_hidden()

    rack = phone.get_by_role("group", name="Now rack")
    rack.get_by_role("button", name="Blank").tap()
    assert_accessible(phone)
    button(phone.get_by_role("dialog"), "W").tap()
    for tile in ("A, 0 points", "X, 7 points"):
        rack.get_by_role("button", name=tile).tap()
    assert_fits(phone)
    button(phone, "Lay word").click()
    expect(phone.get_by_role("gridcell", name="F6, blank as W, face down")).to_be_visible()
    assert scene.private("Mo").hidden_rows[5] == ".....wAX..."
