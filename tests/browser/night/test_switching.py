"""One room, many games: choosing the next, ending one early, voting, and what carries over."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import SMALL_PHONE, button, choose_from_menu, join, switch_setting
from tests.support.pages.letters_numbers import (
    open_room,
    pick_all,
    pick_letters,
    tap_tiles,
    wait_for_pad,
    words_in,
)
from tests.support.pages.night import shared_text
from tests.support.server import Server

WOBBLE, STUDIO = "Wobble Mysteries", "Letters & Numbers"

_COUNT_WAKE_LOCKS = """
    window.wakeLocks = { taken: 0, released: 0 };
    WakeLock.prototype.request = async () => {
        wakeLocks.taken++;
        return { release: () => wakeLocks.released++ };
    };
"""


def poster(page, title):
    return page.get_by_role("dialog").get_by_role("button", name=title)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def toasts(page):
    return page.get_by_role("complementary", name="Notices")


def votes(page):
    return page.get_by_role("list", name="Votes").get_by_role("listitem")


def open_ways_to_play(phone):
    button(phone, "How to play").click()
    phone.get_by_role("radio", name="Ways to play").check()


def expect_game(title, *pages):
    for page in pages:
        expect(page).to_have_title(f"{title} · Word Parlour")


def concede(mastermind, detective):
    """Pass a game of Wobble away, which the detectives then win."""
    view = mastermind.until(lambda view: view["phase"] == "playing")
    while view["phase"] == "playing":
        view = (mastermind if view["turn"] == "mastermind" else detective).do("pass")


def test_a_table_plays_one_game_after_another_with_one_code(devices, clients, tmp_path):
    devices.expect_outage()
    with Server(tmp_path) as server:
        code = server.create_room("wobble")
        tv = devices.tv()
        tv.add_init_script(_COUNT_WAKE_LOCKS)
        tv.goto(f"{server.url}tv/{code}")
        stage = tv.get_by_role("main").element_handle()
        names = ("Ada", "Bo", "Cy")
        phones = [join(devices.phone(f"{server.url}join/{code}"), name) for name in names]
        ada = phones[0]
        mo, di = (clients.join(server, code, name) for name in ("Mo", "Di"))

        mo.do("seat", role="mastermind")
        button(ada, "Start the chase").click()
        concede(mo, di)
        for each in (mo, di):
            each.send("command", id="bye", command={"type": "leave"})
        expect(heading(tv, "Surrendered!")).to_be_visible()

        button(ada, "Change game").click()
        poster(ada, STUDIO).click()
        expect(toasts(tv)).to_contain_text(f"Ada chose {STUDIO}")
        expect_game(STUDIO, tv, *phones)
        expect(tv.get_by_role("list", name="Players").locator("bdi")).to_have_text(names)
        button(ada, "Start the game").click()
        expect(tv.get_by_role("timer")).to_be_visible()

        server.restart()
        open_ways_to_play(ada)
        poster(ada, WOBBLE).click()
        button(ada, "End and switch").click()
        expect_game(WOBBLE, tv, *phones)
        button(ada, "Start the chase").click()
        for page in (tv, *phones):
            expect(heading(page, re.compile(r"^Round \d"))).to_be_visible()
        expect(tv.get_by_role("img", name=code)).to_be_visible()
        assert stage.evaluate("(stage) => stage.isConnected")
        assert tv.evaluate("wakeLocks") == {"taken": 1, "released": 0}


@pytest.mark.slow
def test_the_host_ends_a_paused_game_and_double_taps_do_no_more(devices, server, clients):
    code = open_room(server)
    host = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    bo = clients.join(server, code, "Bo")
    button(host, "Start the game").click()
    choose_from_menu(host, "Pause the game")
    expect(heading(host, "Paused")).to_be_visible()
    choose_from_menu(host, "End the game")
    button(host, "Keep playing").click()
    assert bo.sync()["phase"] == "playing"

    # The second tap of a double tap goes to whatever has come under the finger by then.
    host.evaluate("""() => new MutationObserver((_, observer) => {
        const start = document.querySelector(".ln-interlude-actions button");
        if (!start) return;
        observer.disconnect();
        const { x, y, width, height } = start.getBoundingClientRect();
        document.elementFromPoint(x + width / 2, y + height / 2).click();
    }).observe(document.body, { childList: true, subtree: true })""")
    choose_from_menu(host, "End the game")
    expect(button(host, "End the game")).to_be_enabled()
    assert_fits(host)
    assert_accessible(host)
    button(host, "End the game").dblclick()
    expect(toasts(host)).to_contain_text("Ada ended the game")
    switch_setting(host, "Lock the room")
    view = bo.until(lambda view: view["locked"])
    assert (view["phase"], view["night"]["matches"]) == ("lobby", [])


@pytest.mark.slow
def test_another_players_choice_is_a_vote_that_the_host_and_the_tv_see(devices, server):
    code = server.create_room("wobble")
    tv = devices.tv(f"{server.url}tv/{code}")
    host = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    bo = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "<b>Bo</b>")

    open_ways_to_play(bo)
    poster(bo, STUDIO).dblclick()
    expect(toasts(host)).to_have_text(f"<b>Bo</b> votes for {STUDIO}")
    for page in (tv, host):
        expect(votes(page)).to_have_text([f"1 vote for {STUDIO}"])
    assert_fits(tv)
    assert_accessible(tv)
    button(bo, "Close").click()

    button(bo, "Change vote").click()
    poster(bo, WOBBLE).click()
    expect(poster(bo, WOBBLE)).to_have_attribute("aria-pressed", "true")
    expect(votes(tv)).to_have_text([f"1 vote for {WOBBLE}"])
    assert_fits(bo)
    assert_accessible(bo)
    button(bo, "Withdraw my vote").click()
    expect(votes(tv)).to_have_count(0)


def test_a_watcher_is_asked_to_join_and_the_way_in_and_back_follow_the_game(
    devices, server, clients
):
    code = server.create_room("wobble")
    host = clients.join(server, code, "Ada")
    phone = devices.phone(f"{server.url}join/{code}?watch")
    button(phone, "Vote").click()
    expect(poster(phone, STUDIO)).to_be_disabled()
    phone.get_by_role("link", name="Join the game").click()

    phone.get_by_label("Your name").fill("Bo")
    expect(heading(phone, WOBBLE)).to_be_visible()
    host.do("switch", game="letters-numbers")
    expect(heading(phone, STUDIO)).to_be_visible()
    button(phone, "Join").click()
    expect(phone.get_by_text("starts the game")).to_be_visible()

    phone.goto(f"{server.url}about")
    host.do("switch", game="wobble")
    phone.goto(server.url)
    expect(phone.get_by_role("link", name=f"Back to your game of {WOBBLE}")).to_be_visible()


def test_an_entry_outlives_a_reload_but_not_its_match(devices, server, clients):
    code = open_room(server, letters_rounds=0, numbers_rounds=1)
    host = clients.join(server, code, "Ada")
    phone = join(devices.phone(f"{server.url}join/{code}"), "Bo")
    entry = phone.get_by_role("group", name="Your entry")

    def start_clock():
        host.do("start")
        return pick_all(host, 1, lambda kind: host.do("pick", kind=kind))

    number = start_clock()["numbers"][0]
    tap_tiles(phone, [number])
    phone.reload()
    expect(entry).to_have_text(str(number))

    phone.goto(f"{server.url}about")
    host.do("end")
    start_clock()
    phone.goto(f"{server.url}join/{code}")
    wait_for_pad(phone)
    expect(entry).to_have_text("")


def test_the_winner_of_a_round_or_of_the_game_keeps_their_place_after_leaving(
    devices, server, clients
):
    code = open_room(server)
    host, bo, cy = (clients.join(server, code, name) for name in ("Ada", "Bo", "Cy"))
    tv = devices.tv(f"{server.url}tv/{code}")
    phone = devices.phone(f"{server.url}join/{code}?watch", SMALL_PHONE, plain_http=True)
    host.do("start")
    pick_letters(host)
    words = words_in(host.view["round"])
    bo.do("answer", text=words[0])
    cy.do("answer", text=words[-1])
    for player in (host, bo, cy):
        player.do("ready")

    host.do("remove", player=bo.player)
    for page in (tv, phone):
        winner = page.get_by_role("list", name="Answers").get_by_role("listitem").first
        expect(winner).to_contain_text("Left")
        expect(winner).to_contain_text("Bo")

    cy.do("ready")
    host.do("ready")
    host.do("remove", player=cy.player)
    host.do("vote", game="wobble")
    for page in (tv, phone):
        expect(votes(page)).to_have_count(1)
        expect(page.get_by_role("list", name="Final scores").locator("bdi")).to_have_text(
            ["Bo", "Cy", "Ada"]
        )
        assert_fits(page)
    assert_accessible(phone)
    assert "2. Cy: " in shared_text(phone)


def test_those_who_leave_a_finished_case_stay_in_its_story(devices, server, clients):
    code = server.create_room("wobble")
    host, mo, di = (clients.join(server, code, name) for name in ("Ada", "Mo", "Di"))
    mo.do("seat", role="mastermind")
    host.do("start")
    concede(mo, di)
    for player in (mo, di):
        host.do("remove", player=player.player)
    host.do("vote", game="wobble")

    tv = devices.tv(f"{server.url}tv/{code}")
    phone = devices.phone(f"{server.url}join/{code}?watch", SMALL_PHONE, plain_http=True)
    for page in (tv, phone):
        expect(page.locator(".w-verdict")).to_contain_text("Mo\u2069 ran out")
        expect(votes(page)).to_have_count(1)
        assert_fits(page)
    credited = phone.get_by_role("list", name="What everyone did")
    expect(credited).to_contain_text("MoMastermind")
    expect(credited).to_contain_text("DiDetective")
    text = shared_text(phone)
    assert "Mo\u2069 ran out of words" in text
    assert "Di\u2069): " in text
