"""The crossword dailies in a browser, on fixed puzzles."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.dailies import (
    begin,
    check,
    expect_left,
    figure,
    give_up,
    guess,
    heading,
    link,
)
from tests.support.pages.devices import (
    SMALL_PHONE,
    button,
    choose_from_menu,
    copied_by,
    join,
    press,
    tab_to,
)
from tests.support.pages.touch import Thumb
from tests.support.pages.wobble import expect_line, pass_turn, tap_out


def test_a_dabble_is_played_ranked_shared_and_practised(devices, server):
    phone = devices.phone(server.url, SMALL_PHONE, plain_http=True)
    link(phone, "Dabble").click()
    expect(button(phone, "Play")).to_be_visible()
    check(phone)
    begin(phone, "<b>Ada</b>")
    assert_fits(phone)
    assert_accessible(phone)
    for word, left in ("PALLET", 14), ("PLANET", 13), ("LEMON", 12), ("THUMB", None):
        tap_out(phone, word)
        button(phone, "Guess").tap()
        if left:
            expect_left(phone, left)

    expect(heading(phone, "Cracked!")).to_be_visible()
    expect(figure(phone, "Streak")).to_have_text("1")
    expect(figure(phone, "Rank")).to_have_text(re.compile(r"\d\sof \d"))
    expect(phone.get_by_text(re.compile(r"New puzzles in [\d:]+"))).to_be_visible()
    pages = {
        "Words": "LEMON",
        "Review": "would have narrowed it most",
        "Ranks": "<b>Ada</b>",
        "History": "Solved in 4",
    }
    for page, text in pages.items():
        phone.get_by_role("radio", name=page).check()
        expect(phone.get_by_role("main").get_by_text(text).first).to_be_visible()
        check(phone)

    shared = (
        r"^Word Parlour Dabble No. \d+\nSolved in 4 · \d+:\d\d\n🟨🟩\n🟩\n🟩\nhttp\S+/daily/dabble"
    )
    assert re.search(shared, copied_by(phone, "Share result"))

    choose_from_menu(phone, "Play it again")
    begin(phone, "<b>Ada</b>", "Play for practice")
    expect(phone.get_by_text("Practice", exact=True)).to_be_visible()
    give_up(phone)
    link(phone, "Replay").click()
    expect(phone.get_by_role("switch", name="Show face-down tiles")).to_be_visible()


def test_a_murder_is_solved_with_the_keyboard_alone(devices, server):
    page = devices.laptop(f"{server.url}daily/murder")
    tab_to(page.get_by_label("Your name"))
    guess(page, "Bea", left=14)
    guess(page, "CLINIC", left=13)
    guess(page, "HOUSE", left=12)
    assert_accessible(page)
    press(page, "Line-up")
    expect(page.get_by_role("img", name="Proved: gap I gap H gap gap")).to_be_visible()
    assert_accessible(page)
    for first in "BISHOP", "ARSENIC", "BANK":
        tab_to(page.get_by_role("radio", name=first))
        page.keyboard.press("Space")
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="WELL")).to_be_checked()
    press(page, "Accuse")
    expect(heading(page, "Case closed!")).to_be_visible()
    expect(page.get_by_role("main").get_by_text("the truth about the raffle")).to_be_visible()
    check(page)


def test_a_murder_with_every_witness_cracked_goes_to_the_line_up(devices, server):
    phone = begin(devices.phone(f"{server.url}daily/murder", SMALL_PHONE), "Cal")
    for word, left in ("CLINIC", 13), ("HOUSE", 12), ("PAIN", None):
        guess(phone, word, left)
    expect(button(phone, "Accuse")).to_be_disabled()
    for word in "BISHOP", "ARSENIC", "MOAT":
        phone.get_by_role("radio", name=word).check()
    check(phone)
    Thumb(phone).double_tap(button(phone, "Accuse"))
    expect(phone.get_by_text("Not MOAT")).to_be_visible()
    check(phone)


@pytest.mark.slow
def test_a_case_resumes_after_a_reload_and_a_server_restart(devices, server):
    devices.expect_outage()
    phone = begin(devices.phone(f"{server.url}daily/case", SMALL_PHONE), "Dot")
    pass_turn(phone)
    expect(phone.get_by_text("Round 2", exact=True)).to_be_visible()
    guess(phone, "MATH", left=1)
    assert_accessible(phone)
    phone.get_by_role("button", name=re.compile("^Morgue.*: 5 letters")).click()
    phone.keyboard.type("GR")
    expect_line(phone, "GR")
    assert_fits(phone)

    phone.reload()
    expect_left(phone, 1)
    expect_line(phone, "GR")
    server.restart()
    guess(phone, "AVE")
    expect(heading(phone, "Caught!")).to_be_visible()
    expect(figure(phone, "Guesses")).to_have_text("2")
    phone.reload()
    expect(heading(phone, "Caught!")).to_be_visible()


@pytest.mark.slow
def test_a_player_goes_from_a_table_to_a_daily_and_back_to_their_seat(devices, server, clients):
    code = server.create_room("wobble")
    phone = devices.phone(f"{server.url}join/{code}")
    expect(heading(phone, "Or play on your own today")).to_be_visible()
    join(phone, "Eve")
    table = clients.watch(server, code)
    clients.join(server, code, "Fay")
    phone.get_by_role("button", name=re.compile("^Start")).click()
    table.until(lambda view: view["phase"] == "playing")

    def ways_to_play():
        button(phone, "How to play").click()
        phone.get_by_role("radio", name="Ways to play").check()
        return phone.get_by_role("dialog")

    ways = ways_to_play()
    order = ["Wobble", "Letters & Numbers", "Dabble", "Murder", "Daily Case", "Letters & Numbers"]
    expect(ways.locator(".game-card, .d-link")).to_contain_text(order)
    link(ways, "Dabble").click()
    expect(phone.get_by_label("Your name")).to_have_value("Eve")
    begin(phone, "Eve")
    for word, left in ("PLANET", 14), ("LEMON", 13), ("THUMB", None):
        guess(phone, word, left)
    expect(heading(phone, "Cracked!")).to_be_visible()

    link(phone, "Replay").click()
    link(phone, "Back to the game").click()
    ways = ways_to_play()
    expect(link(ways, "Dabble").get_by_role("img", name="Done")).to_be_visible()
    expect(ways.get_by_role("img", name="Done")).to_have_count(1)
    assert_accessible(phone)
    button(ways, "Close").click()
    link(phone, "Back to the table").click()
    expect(phone.get_by_role("group", name="Keyboard")).to_be_visible()
    # It is the second round if the house was dealt a rack with no word in it.
    view = table.until(lambda view: view["turn"] == "detectives")
    expect(heading(phone, f"Round {view['round']}")).to_be_visible()
    assert [player["name"] for player in table.sync()["players"]] == ["Eve", "Fay"]


@pytest.mark.slow
def test_a_link_moves_a_name_and_its_unfinished_go_to_another_device(devices, server):
    old = begin(devices.phone(f"{server.url}daily/dabble", plain_http=True), "Gus")
    guess(old, "PLANET", left=14)
    choose_from_menu(old, "Your record")
    button(old, "Move your record").click()
    expect(old.get_by_role("dialog")).to_contain_text("Open the link on")
    expect(old.get_by_role("dialog")).not_to_contain_text("Scan")
    assert_accessible(old)
    address = copied_by(old, "Send the link").split()[-1]
    secret = address.partition("#")[2]

    new = devices.laptop(f"{server.url}daily/murder")
    new.get_by_label("Your name").fill("gus")
    button(new, "Play").click()
    expect(new.get_by_role("main").get_by_role("alert")).to_contain_text("another device")
    expect(button(new, "Play for practice")).to_be_visible()

    requested = []
    new.on("request", lambda request: requested.append(request.url))
    new.goto(address)
    expect(new.get_by_text("Gus")).to_be_visible()
    new.reload()
    expect(new.get_by_text("Gus")).to_be_visible()
    check(new)
    button(new, "Carry on here").click()
    link(new.get_by_role("region", name="Dabble"), "Carry on").click()
    tabs = new.get_by_role("group", name="Clue sheets").get_by_role("button")
    expect(tabs).to_have_count(2)
    guess(new, "LEMON", left=13)
    assert len(secret) == 32
    assert [url for url in [*requested, new.url] if secret in url] == []
    assert secret not in server.log


@pytest.mark.slow
def test_an_earlier_day_is_found_from_the_days_page_and_is_practice(devices, server):
    devices.expect_errors("400")
    phone = devices.phone(f"{server.url}daily", SMALL_PHONE)
    button(phone, "Murder leaderboard").click()
    expect(phone.get_by_text("rests on honour")).to_be_visible()
    button(phone, "Close").click()
    check(phone)
    button(phone, "The day before").click()
    phone.get_by_label("Day", exact=True).fill("2026-01-02")
    button(phone, "Go").click()
    expect(heading(phone, "Friday 2 January")).to_be_visible()
    assert heading(phone, "Friday 2 January").bounding_box()["height"] < 30, "it has wrapped"
    check(phone)
    link(phone.get_by_role("region", name="Dabble"), "Play").click()
    begin(phone, "Hal", "Play for practice")
    expect(heading(phone, "Dabble No. 2")).to_be_visible()

    for address in "dabble/2999-01-01", "sudoku":
        phone.goto(f"{server.url}daily/{address}")
        expect(link(phone, "Today’s puzzles")).to_be_visible()
    phone.goto(f"{server.url}daily/Murder")
    expect(heading(phone, "Murder")).to_be_visible()
