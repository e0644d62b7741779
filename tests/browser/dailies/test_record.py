"""A player's record, and the ways in which it is kept, lost and found."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.command_line import parlour
from tests.support.dailies import DABBLE
from tests.support.pages.dailies import begin, check, give_up, guess, heading, link
from tests.support.pages.devices import SMALL_PHONE, button, choose_from_menu, join
from tests.support.pages.letters_numbers import onward, open_room, pick_all, tap_tiles, words_in
from tests.support.pages.wobble import pass_turn


def played(page):
    return page.get_by_role("region", name="What you have played").get_by_role("listitem")


def lose_a_dabble(page, server, name):
    page.goto(f"{server.url}daily/dabble")
    give_up(begin(page, name))
    return page


def play_letters(phone, server, clients):
    table = clients.watch(server, code := open_room(server))
    phone.goto(f"{server.url}join/{code}")
    button(join(phone, "Rae"), "Start the game").tap()
    round_ = pick_all(table, 1, lambda pile: phone.get_by_role("button", name=pile).tap())
    tap_tiles(phone, word := words_in(round_)[0])
    button(phone, "Done").tap()
    onward(phone).tap()
    table.until(lambda view: view["phase"] == "over")
    return word


def play_wobble(phone, server, clients, *, casebook=False):
    table = clients.watch(server, code := server.create_room("wobble", target=20))
    phone.goto(f"{server.url}join/{code}")
    join(phone, "Rae")
    if casebook:
        phone.get_by_role("button", name="Beginners").tap()
        table.until(lambda view: view["case"])
    phone.get_by_role("button", name="Start the chase").tap()
    while table.until(lambda view: view["turn"] == "detectives" or view["replay"])["turn"]:
        pass_turn(phone)
        table.until(lambda view: view["turn"] != "detectives")


@pytest.mark.slow
def test_a_game_a_drill_a_daily_and_a_night_are_on_one_page_after_a_restart(
    devices, server, clients
):
    phone = devices.phone(size=SMALL_PHONE)
    word = play_letters(phone, server, clients)
    phone.goto(f"{server.url}practice/conundrum")
    button(phone, "Give up").click()
    expect(onward(phone)).to_be_visible()
    phone.goto(f"{server.url}daily/dabble")
    begin(phone, "Rae")
    for nth, new in enumerate(DABBLE.laid.words, 1):
        guess(phone, new.word, left=15 - nth if nth < 3 else None)
    expect(link(phone, "Replay")).to_be_visible()
    play_wobble(phone, server, clients)
    choose_from_menu(phone, "Your record")
    expect(link(phone, "Back to the table")).to_be_visible()

    phone.goto("about:blank")
    server.restart()
    phone.goto(server.url)
    link(phone, "Your record").click()
    titles = ["Wobble Mysteries", "Dabble", "Conundrums practice", "Letters & Numbers"]
    expect(played(phone).locator("strong")).to_have_text(titles)
    expect(phone.get_by_role("region", name="Personal bests")).to_contain_text(f"found {word}")
    expect(phone.get_by_role("img", name="2 results since")).to_be_visible()
    check(phone)
    link(phone, "standings and awards").first.click()
    expect(heading(phone, "Wobble Mysteries")).to_be_visible()


def test_a_record_outlasts_cleared_storage_until_it_is_erased(devices, server):
    phone = lose_a_dabble(devices.phone(size=SMALL_PHONE), server, "Sol")
    phone.evaluate("localStorage.clear(); sessionStorage.clear()")
    assert phone.evaluate("document.cookie") == ""
    phone.goto(f"{server.url}record")
    expect(heading(phone, "Sol")).to_be_visible()
    check(phone)
    link(phone, "Replay of Dabble").click()
    expect(phone.get_by_text("Private until the day is over")).to_be_visible()
    phone.go_back()
    with phone.expect_download() as saved:
        button(phone, "Download").click()
    assert json.loads(saved.value.path().read_text())["names"] == ["sol"]

    secret = "JSON.parse(localStorage['parlour.device'])"
    old = phone.evaluate(secret)
    button(phone, "Erase").click()
    button(phone, "Erase it").click()
    expect(phone.get_by_text("Your record has been erased.")).to_be_visible()
    check(phone)
    assert [cookie["value"] for cookie in phone.context.cookies()] == [phone.evaluate(secret)]
    assert phone.evaluate(secret) != old
    assert "Sol" not in server.http.get("api/dailies/dabble/leaderboard").text


def test_a_wrong_name_for_a_lost_record_is_put_right_where_it_was_typed(devices, server):
    devices.expect_errors("404")
    server.http.post("api/dailies/dabble", json={"name": "Val"})
    phone = devices.phone(f"{server.url}record", SMALL_PHONE)
    button(phone, "Lost a record?").click()
    phone.keyboard.type("Vall\n")
    expect(phone.get_by_role("alert")).to_contain_text("Nobody has played")
    check(phone)
    phone.keyboard.press("Backspace")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("code")).to_contain_text("parlour records join")


def test_the_owner_gives_a_new_phone_the_record_that_holds_its_name(devices, server):
    server.http.post("api/dailies/dabble", json={"name": "Tam"})
    phone = devices.phone(f"{server.url}daily/dabble", SMALL_PHONE)
    phone.get_by_label("Your name").fill("Tam")
    button(phone, "Play").click()
    button(phone, "That’s me").click()
    command = phone.get_by_role("code").inner_text().split()
    check(phone)
    assert parlour(*command[1:], "--yes", "--data", server.data).status == 0
    link(phone, "Dabble.*Carry on").click()
    expect(phone.get_by_role("group", name="Keyboard")).to_be_visible()
    guess(phone, "PLANET", left=14)


@pytest.mark.slow
def test_a_lone_detective_carries_on_their_casebook_after_losing_storage(devices, server, clients):
    phone = devices.phone()
    play_wobble(phone, server, clients, casebook=True)
    phone.goto(f"{server.url}about")
    phone.evaluate("localStorage.clear(); sessionStorage.clear()")
    phone.goto(f"{server.url}join/{server.create_room('wobble')}")
    join(phone, "Rae").get_by_role("button", name=re.compile("Carry on as .*: case 2")).click()
    expect(phone.get_by_text(re.compile("Case (No. )?2")).first).to_be_visible()


def test_a_move_link_merges_what_the_new_device_had(devices, server):
    theirs = server.http.post("api/dailies/murder", json={"name": "Una"}).json()["device"]
    phone = lose_a_dabble(devices.phone(), server, "Unity")
    phone.goto(f"{server.url}daily/move#{theirs}")
    expect(phone.get_by_text("What has been played here joins it")).to_be_visible()
    button(phone, "Carry on here").click()
    expect(link(phone.get_by_role("region", name="Murder"), "Carry on")).to_be_visible()
    link(phone, "Your record").click()
    expect(played(phone)).to_have_count(1)
    assert [cookie["value"] for cookie in phone.context.cookies()] == [theirs]
