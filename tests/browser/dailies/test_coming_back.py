"""Reloads, lost answers, second goes, midnight, and replays that are passed on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_no_clip
from tests.support.pages.dailies import begin, check, expect_left, give_up, guess, heading, link
from tests.support.pages.devices import NARROW_PHONE, button, choose_from_menu

PICKS = "HERMIT", "CROWBAR", "MOAT"


@pytest.mark.slow
def test_the_line_ups_picks_outlast_a_reload_and_play_back(devices, server):
    phone = begin(devices.phone(f"{server.url}daily/murder", NARROW_PHONE), "Ida")
    button(phone, "Line-up").click()
    for word in PICKS:
        phone.get_by_role("radio", name=word).check()
    button(phone, "Close").click()
    guess(phone, "CLINIC", left=13)
    phone.reload()
    button(phone, "Line-up").click()
    expect(phone.locator(".d-suspect-chosen")).to_have_text(list(PICKS))
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    squeezed = "all => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert phone.locator(".d-suspect").evaluate_all(squeezed) == 0
    phone.evaluate("document.documentElement.style.fontSize = ''")
    button(phone, "Close").click()
    give_up(phone)

    with phone.expect_response(re.compile(r"/api/replays/\w[^/]*$|/api/replays/-[^/]*$")) as sent:
        link(phone, "Replay").click()
    changes = sent.value.json()["changes"]
    picked = next(each["at"] for each in changes if len(each["public"].get("suspects", ())) == 3)
    phone.get_by_label("Jump to a round").select_option(label="The end")
    expect(phone.locator(".d-figures dt")).to_have_text(["Guesses", "Time"])
    phone.get_by_label("Position").fill(str(picked))
    expect(phone.locator(".d-suspect-chosen")).to_have_text(list(PICKS))


def test_a_go_whose_answer_was_lost_opens_at_the_next_tap(devices, server):
    devices.expect_outage()
    phone = devices.phone(f"{server.url}daily/dabble")
    phone.route("**/api/dailies/dabble", lambda route: (route.fetch(), route.abort()), times=1)
    phone.get_by_label("Your name").fill("Jo")
    button(phone, "Play").click()
    expect(phone.get_by_text("can’t be reached").first).to_be_visible()
    begin(phone, "Jo")
    expect(phone.get_by_text("Practice", exact=True)).to_have_count(0)


def test_enter_twice_under_a_taken_name_begins_nothing(devices, server):
    server.http.post("api/dailies/dabble", json={"name": "Kit"})
    page = devices.laptop(f"{server.url}daily/dabble")
    page.get_by_label("Your name").fill("Kit")
    page.keyboard.press("Enter")
    expect(button(page, "Play for practice")).to_be_enabled()
    with page.expect_response(re.compile(r"/api/dailies\?name=Kit")):
        page.keyboard.press("Enter")
    begin(page, "Kitty")
    expect(page.get_by_text("Practice", exact=True)).to_have_count(0)


@pytest.mark.slow
def test_a_second_go_is_found_again_and_a_result_leads_on_after_midnight(devices, server):
    phone = begin(devices.phone(f"{server.url}daily/dabble"), "Lee")
    give_up(phone)
    choose_from_menu(phone, "Play it again")
    begin(phone, "Lee", "Play for practice")
    guess(phone, "PLANET", left=14)
    choose_from_menu(phone, "All the dailies")
    link(phone.get_by_role("region", name="Left unfinished"), "Dabble").click()
    expect_left(phone, 14)
    phone.go_back()
    check(phone)

    turned = []

    def about_to_turn(route):
        day = route.fetch().json() | {"next_in": 1}
        if turned:
            fresh = [each | {"finished": None, "ranked": True} for each in day["puzzles"]]
            day |= {"date": "2099-01-01", "today": "2099-01-01", "puzzles": fresh, "unfinished": []}
        route.fulfill(json=day)

    phone.route("**/api/dailies", about_to_turn)
    link(phone, "Not solved").click()
    expect(heading(phone, "Also today")).to_be_visible()
    turned.append(True)
    link(phone, "Dabble").click()
    expect(phone.get_by_text("Thursday 1 January")).to_be_visible()
    expect(button(phone, "Play")).to_be_visible()
    phone.unroute_all(behavior="ignoreErrors")


@pytest.mark.slow
def test_both_ends_of_a_shared_replay_are_told_when_it_opens(devices, server):
    devices.expect_errors("403")
    phone = begin(devices.phone(f"{server.url}daily/dabble", NARROW_PHONE), "Max")
    give_up(phone)
    link(phone, "Replay").click()
    when = r"at \d+:\d\d.*, in \d+ (hour|minute|second)"
    expect(phone.get_by_text(re.compile(f"Others can watch {when}"))).to_be_visible()
    check(phone)

    friend = devices.phone(phone.url, NARROW_PHONE)
    expect(friend.get_by_role("main")).to_contain_text(re.compile(f"Dabble. It opens {when}"))
    assert_no_clip(friend)
    link(friend, "Play it yourself").click()
    expect(button(friend, "Play")).to_be_visible()


def test_a_result_offers_no_replay_or_review_that_has_been_deleted(devices, server):
    def without_replays(route):
        day = route.fetch().json()
        day["puzzles"][0]["finished"]["replay"] = None
        route.fulfill(json=day)

    phone = begin(devices.phone(f"{server.url}daily/dabble"), "Ned")
    phone.route(re.compile(r"/api/dailies\?date="), without_replays)
    give_up(phone)
    expect(phone.get_by_role("radio")).to_have_count(3)
    expect(phone.get_by_role("radio", name="Review")).to_have_count(0)
    expect(link(phone, "Replay")).to_have_count(0)
    expect(button(phone, "Share result")).to_be_visible()
