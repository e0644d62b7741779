"""The replay page, whichever game it shows."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_no_scroll
from tests.support.pages.devices import SMALL_PHONE, button
from tests.support.pages.letters_numbers import finish, open_room, pick_letters
from tests.support.sockets import Clients

NAMES = [f"Player {number}" for number in range(1, 21)]


@pytest.fixture(scope="module")
def replay(server):
    """The address of a twenty-player game's replay, which has a pause in it."""
    code = open_room(server)
    with Clients() as clients:
        players = [clients.join(server, code, name) for name in NAMES]
        players[0].do("start")
        players[0].do("pause")
        time.sleep(0.01)  # A pause of no length would have no instant in the replay.
        players[0].do("pause", paused=False)
        pick_letters(players[0])
        return f"{server.url}replay/{finish(*players)['replay']}"


def open_stopped(page, url):
    """Open a replay in a page whose time passes only when the test says."""
    page.clock.install(time=0)
    page.goto(url)
    rounds = page.get_by_label("Jump to a round")
    expect(page.get_by_role("button", name=re.compile("^(Play|Pause)$"))).to_be_enabled()
    page.clock.pause_at(3600)
    rounds.select_option(label="The end")
    return page


def screen(page, name):
    return page.get_by_role("group", name=f"{name}’s screen")


def swipe_left(page):
    finger = page.context.new_cdp_session(page)
    path = [("touchStart", 300), *(("touchMove", x) for x in range(280, 60, -20))]
    for kind, x in path:
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 300}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_playback_keeps_to_the_chosen_speed_and_pauses(devices, server, replay):
    page = devices.laptop()
    recorded = server.http.get(f"api/replays/{replay.rpartition('/')[2]}").json()
    page.route("**/api/replays/*", lambda r: r.fulfill(json=recorded | {"duration": 60_000}))
    open_stopped(page, replay)
    position = page.get_by_label("Position")
    position.fill("60000")
    button(page, "Play").click()
    expect(button(page, "Pause")).to_be_visible()

    for speed in (1, 1.5, 2, 4):
        page.get_by_role("radio", name=f"{speed}×", exact=True).check()
        before = int(position.input_value())
        page.clock.run_for(1000)
        assert int(position.input_value()) - before == pytest.approx(1000 * speed, rel=0.1)

    for now_offered in "Play", "Pause":  # The focus is still on a speed.
        page.keyboard.press("Space")
        expect(button(page, now_offered)).to_be_visible()
    button(page, "Pause").click()
    stopped = int(position.input_value())
    page.clock.run_for(1000)
    page.keyboard.press("ArrowRight")
    expect(position).to_have_value(str(stopped + 5000))


def test_hours_of_stillness_are_cut_and_the_cut_is_marked(devices, server, replay):
    page = devices.laptop()
    recorded = server.http.get(f"api/replays/{replay.rpartition('/')[2]}").json()
    recorded["duration"] = recorded["changes"][-1]["at"] = 190 * 60_000
    page.route("**/api/replays/*", lambda route: route.fulfill(json=recorded))
    position = open_stopped(page, replay).get_by_label("Position")
    length = int(position.get_attribute("max"))
    assert length < 60_000
    position.fill(str(length - 1000))
    expect(page.get_by_text(re.compile(r"3 hours.* later"))).to_be_visible()


def test_jumping_and_scrubbing_move_every_screen(devices, server, replay):
    page = devices.laptop(replay)
    expect(button(page, "Play")).to_be_visible()
    page.get_by_label("Jump to a round").select_option(index=0)
    expect(screen(page, NAMES[0])).to_contain_text("Your pick")
    expect(screen(page, NAMES[1])).to_contain_text(f"{NAMES[0]} is picking")
    assert_accessible(page)
    assert_no_scroll(page)

    changes = server.http.get(f"api/replays/{replay.rpartition('/')[2]}").json()["changes"]
    pause = next(change for change in changes if change.get("public", {}).get("paused_at"))
    page.get_by_label("Position").fill(str(pause["at"]))
    expect(screen(page, NAMES[0])).to_contain_text("The clock has stopped")
    expect(screen(page, NAMES[0])).not_to_contain_text("Resume")

    page.get_by_label("Position").press("End")
    expect(page.get_by_label("Jump to a round").locator("option:checked")).to_have_text("The end")
    expect(screen(page, NAMES[0])).not_to_contain_text("Your pick")
    expect(page.get_by_role("log")).to_be_empty()


def test_a_phone_swipes_between_twenty_players_and_draws_only_the_nearest(devices, replay):
    page = devices.phone(replay, SMALL_PHONE)
    current = page.locator(".replay-names [aria-current=true]")
    expect(current).to_have_text(NAMES[0])
    assert_accessible(page)
    assert_no_scroll(page)

    swipe_left(page)
    expect(current).not_to_have_text(NAMES[0])

    button(page, NAMES[-1]).click()
    expect(current).to_have_text(NAMES[-1])
    expect(screen(page, NAMES[-1]).locator(".phone")).to_be_in_viewport(ratio=0.95)
    assert page.locator(".phone").count() <= 3
