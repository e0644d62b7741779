"""Whole games of Wobble, in real pages on a real server."""

import re
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from parlour.games.crossword.search.casual import casual_guess
from parlour.games.crossword.views.shapes import CrosswordView
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import (
    SMALL_PHONE,
    button,
    choose_from_menu,
    copied_by,
    join,
    press,
)
from tests.support.pages.wobble import (
    Spy,
    answer,
    expect_line,
    find_opening,
    hidden_sheets,
    open_sheet,
    pass_turn,
    place,
    square,
    tap_out,
)


def turn_of(side):
    return lambda view: view["turn"] == side or view["phase"] == "over"


def take_the_chair(page):
    button(page, "Be the mastermind").click()
    expect(page.get_by_role("dialog")).to_contain_text("harder seat")
    button(page, "Take the chair").click()
    expect(button(page, "Be a detective")).to_be_visible()


def a_miss(word, tried=0):
    """A guess in which nothing lands."""
    return [letter for letter in "QJZXVKWFYBHGMPC" if letter not in word][tried] * len(word)


def test_a_tv_and_three_phones_play_a_game_and_watch_its_replay(devices, server):
    tv = devices.tv()
    mo, ada, ben = devices.phone(), devices.phone(size=SMALL_PHONE), devices.phone()
    spy = Spy(mo)
    code = server.create_room("wobble", target=150, guesses=1, real_words=False)
    tv.goto(f"{server.url}tv/{code}")
    for phone, name in ((mo, "Mo"), (ada, "Ada"), (ben, "Ben")):
        phone.goto(f"{server.url}join/{code}")
        join(phone, name)
    take_the_chair(mo)
    expect(tv.locator(".w-side-mastermind")).to_contain_text("Mo")
    first, second = find_opening(spy.after(button(mo, "Start the chase").click))

    # The first word is dragged out, scores what its preview said, and lands face down.
    place(mo, first, drag=True)
    expect(mo.locator(".w-score-legal")).to_be_visible()
    previewed = int(mo.locator(".w-score-points").inner_text())
    button(mo, "Lay word").click()
    view = spy.until(lambda view: view["sheets"])
    assert view["scores"]["mastermind"] == previewed
    expect(tv.locator(".w-tile-down")).to_have_count(len(first))

    # The second is laid ahead, withdrawn and laid ahead again.
    place(mo, second)
    assert spy.after(button(mo, "Lay ahead").click)["staged"]
    assert not spy.after(button(mo, "Clear").click)["staged"]
    place(mo, second)
    button(mo, "Lay ahead").click()
    expect(mo.get_by_text("goes down when their turn ends")).to_be_visible()
    expect(tv.locator(".w-tile")).to_have_count(len(first))

    # Typing shows on the other screens, and outlives a reload and a change of turn.
    miss = a_miss(answer(view, view["sheets"][0]))
    tap_out(ben, "E")
    tap_out(ada, miss[0])
    expect(tv.get_by_role("img", name=f"Ada’s line: {miss[0]} gap")).to_be_visible()
    expect(ben.get_by_role("list", name="Your team is typing")).to_contain_text(f"Ada{miss[0]}")
    ada.reload()
    expect_line(ada, miss[0])
    tap_out(ada, miss[1:])
    button(ada, "Guess").tap()
    expect(tv.locator(".w-tile")).to_have_count(len(first) + len(second))
    expect(tv.get_by_role("list", name="Latest guesses")).to_contain_text(f"Ada{miss}")
    expect(ada.get_by_role("log")).to_contain_text(f"{miss}: {miss[0]} miss")
    expect_line(ada, miss)
    expect_line(ben, "E")

    # A repeat is refused and stays in the box. Marks and rings explain themselves.
    button(ada, "Guess").tap()
    expect(ada.get_by_role("alert")).to_contain_text(miss)
    expect_line(ada, miss)
    ada.locator(".w-attempts .tile").first.tap()
    expect(ada.get_by_role("dialog")).to_contain_text(f"the word has no {miss[0]}")
    assert_accessible(ada)
    button(ada, "Close").click()
    square(ben, 5, 5).tap()
    expect(ben.get_by_text(f"F6 is not {miss[0]}")).to_be_visible()

    # The house plays a round for Mo, who then takes the chair back.
    choose_from_menu(mo, "Step away")
    expect(mo.get_by_role("group", name="Now rack")).to_be_hidden()
    pass_turn(ben)
    spy.until(lambda view: view["round"] == 3 and view["turn"] == "detectives")
    view = spy.after(button(mo, "Take my chair back").click)

    while view["phase"] == "playing":
        if view["turn"] == "mastermind":
            view = spy.after(lambda: pass_turn(mo))
            continue
        sheet = max(hidden_sheets(view), key=lambda sheet: sheet["points"])
        open_sheet(ada, view, sheet)
        ada.keyboard.type(answer(view, sheet))
        view = spy.after(button(ada, "Guess").tap)

    for page in (tv, mo, ada, ben):
        expect(page.get_by_role("heading", name="Caught!")).to_be_visible()
    expect(tv.locator(".w-tile:not(.w-tile-up)")).to_have_count(0)
    expect(ada.get_by_role("term")).to_have_count(len(view["sheets"]))
    expect(ada.get_by_role("radio", name="Review")).to_be_in_viewport(ratio=0.99)
    ada.get_by_role("radio", name="Words").click()
    expect(ada.get_by_role("term").first).to_be_in_viewport()
    ada.get_by_role("radio", name="Review").check()
    expect(ada.locator(".w-reviewed").first).to_contain_text(miss)
    assert_accessible(ada)

    # The replay shows each phone as it was, and can see through the tiles.
    replay = spy.until(lambda view: view["replay"])["replay"]
    tv.goto(f"{server.url}replay/{replay}")
    button(tv, "Pause").click()
    tv.get_by_label("Jump to a round").select_option(label="Round 2")
    adas, mos = (tv.get_by_role("group", name=f"{name}’s screen") for name in ("Ada", "Mo"))
    expect(adas.locator(".w-attempts")).to_have_text(miss)
    expect(mos.locator(".w-rack")).to_have_count(2)
    expect(adas.locator(".w-tile-peek")).to_have_count(0)
    tv.get_by_role("switch", name="Show face-down tiles").click()
    expect(adas.locator(".w-tile-peek")).to_have_count(len(first) + len(second))
    assert_accessible(tv)

    button(mo, "Play again").click()
    expect(ben.get_by_text("starts the game")).to_be_visible()


def test_one_phone_plays_the_house_over_plain_http(devices, server):
    code = server.create_room("wobble")
    ada = devices.phone(size=SMALL_PHONE, plain_http=True)
    spy = Spy(ada)
    ada.goto(f"{server.url}join/{code}")
    join(ada, "Ada")
    button(ada, "Set up").click()
    for _ in range(6):
        spy.after(button(ada, "Target: less").click)
    assert_accessible(ada)
    button(ada, "Close").click()
    expect(ada.get_by_role("list", name="Options")).to_contain_text("Target 20")
    button(ada, "Start the chase").click()

    view = spy.until(turn_of("detectives"))
    expect(ada.get_by_text(re.compile(r"Type any \d+-letter word"))).to_be_visible()
    button(ada, "Guess").tap()
    expect(ada.get_by_role("alert")).to_contain_text("Fill all")
    nonsense = "Q" * view["sheets"][0]["length"]
    tap_out(ada, nonsense)
    expect(ada.get_by_role("img", name="Cannot add up")).to_be_visible()
    ada.get_by_role("switch", name="Sums").click()
    expect(ada.locator(".w-sum")).to_be_empty()
    button(ada, "Guess").tap()
    expect(ada.get_by_role("alert")).to_contain_text(nonsense)
    expect_line(ada, nonsense)
    assert_fits(ada)
    for _ in nonsense:
        button(ada, "Delete").tap()

    while view["phase"] == "playing":
        crossword = msgspec.convert(view, CrosswordView)
        guess = casual_guess(crossword, standard_lexicon(), EVERYDAY, Random(0))
        open_sheet(ada, view, view["sheets"][guess.sheet - 1])
        ada.keyboard.type(guess.word)
        spy.after(button(ada, "Guess").tap)
        view = spy.until(turn_of("detectives"))

    result = "The detectives win" if view["winner"] == "detectives" else "The mastermind wins"
    expect(ada.get_by_text(result)).to_be_visible()
    shared = copied_by(ada, "Share results")
    assert re.search(f"Mastermind: {view['scores']['mastermind']}\n.*replay/", shared, re.DOTALL)


@pytest.mark.slow
def test_both_sides_spend_charges_on_their_powers(devices, server):
    tv, mo, ada = devices.tv(), devices.phone(), devices.phone()
    spy = Spy(mo)
    code = server.create_room("wobble", target=150, guesses=3, real_words=False)
    tv.goto(f"{server.url}tv/{code}")
    for phone, name in ((mo, "Mo"), (ada, "Ada")):
        phone.goto(f"{server.url}join/{code}")
        join(phone, name)
    take_the_chair(mo)
    button(mo, "Set up").click()
    mo.get_by_role("switch", name="Character powers").click()
    button(mo, "Done").click()
    for phone, card in ((mo, "Doctor Dee"), (ada, "Inspector Stillwater")):
        if phone.locator(".w-card").get_attribute("aria-label") != card:
            button(phone, "Swap card").click()
            button(phone, f"Choose {card}").click()
        expect(tv.locator(".w-cast")).to_contain_text(card)
    opening = find_opening(spy.after(button(mo, "Start the chase").click))

    place(mo, opening[0])
    button(mo, "Lay word").click()
    view = spy.until(lambda view: view["sheets"])
    word = answer(view, view["sheets"][0])
    costs = {card["power"]["id"]: card["power"]["cost"] for card in view["powers"]["cards"]}
    wanted = max(costs.values())
    while view["powers"]["charges"]["detectives"] < wanted or view["turn"] == "detectives":
        if view["turn"] == "mastermind":
            view = spy.after(lambda: pass_turn(mo))
        else:
            expect(ada.locator(".w-attempts button")).to_have_count(len(view["log"]))
            ada.keyboard.type(a_miss(word, len(view["log"])))
            view = spy.after(button(ada, "Guess").tap)

    ada.get_by_role("button", name="Powers").click()
    assert_accessible(ada)
    view = spy.after(ada.get_by_role("button", name="Use Patience").click)
    kinds = ", ".join("vowel" if letter in "AEIOU" else "consonant" for letter in word)
    for page in (tv, ada):
        expect(page.get_by_role("img", name=f"Square by square: {kinds}")).to_be_visible()
        expect(page.locator(".w-news")).to_contain_text("used Patience")
    expect(tv.locator(".w-cast-mastermind .w-charges")).to_have_text(str(costs["patience"]))

    mo.get_by_role("button", name="Powers").click()
    mo.get_by_role("button", name="Use Transmute").click()
    mo.get_by_role("dialog").locator(".w-rack button").first.click()
    spy.after(button(mo, "Use Transmute").click)
    expect(tv.locator(".w-news")).to_contain_text("used Transmute")

    pass_turn(mo)
    expect(ada.locator(".w-turn")).to_contain_text("Your turn")
    ada.keyboard.type(word)
    button(ada, "Guess").tap()
    assert not hidden_sheets(spy.until(lambda view: view["scores"]["detectives"]))


def test_both_seats_finish_a_game_by_keyboard_alone(devices, server):
    mo, ada = devices.laptop(), devices.laptop()
    spy = Spy(mo)
    code = server.create_room("wobble", guesses=1)
    for laptop, name in ((mo, "Mo"), (ada, "Ada")):
        laptop.goto(f"{server.url}join/{code}")
        expect(laptop.get_by_label("Your name")).to_be_focused()
        laptop.keyboard.press("ControlOrMeta+A")
        laptop.keyboard.type(f"{name}\n")
        expect(button(laptop, "How to play")).to_be_visible()
    press(mo, "Be the mastermind")
    press(mo, "Take the chair")
    expect(button(mo, "Be a detective")).to_be_visible()
    opening = find_opening(spy.after(lambda: press(mo, "Start the chase")))

    # Any opening word may as well run down from the square above the middle one.
    word = "".join(tile.letter for tile in sorted(opening[0], key=lambda t: (t.row, t.col)))
    expect(mo.locator(".w-turn")).to_contain_text("Your turn")
    for key in ("ArrowUp", "Space", *word, "Backspace", word[-1]):
        mo.keyboard.press(key)
    mo.keyboard.press("Enter")
    (sheet,) = spy.until(lambda view: view["sheets"])["sheets"]
    assert (sheet["row"], sheet["col"], sheet["direction"]) == (4, 5, "down")

    expect(ada.locator(".w-turn")).to_contain_text("Your turn")
    ada.keyboard.type(f"{word}\n")
    expect(ada.get_by_role("heading", name="Caught!")).to_be_visible()
    press(mo, "Play again")
    expect(button(mo, "Start the chase")).to_be_visible()
