"""The night's screens, with the smallest tables and the largest, and how they move."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import (
    assert_accessible,
    assert_fits,
    assert_no_clip,
    assert_no_scroll,
)
from tests.support.pages.devices import LAPTOP, SMALL_PHONE, button
from tests.support.pages.night import StillNight, hurry_to, standings_on

NAMES = ["Ada", "<b>Ben</b>", "Cleo", "Dev", "Eli"]
CROWD = [f"{'WM' * 9}{n}" if n % 2 else f"عبد الرحمن الطويل {n}" for n in range(40)]
TINY_PHONE = (320, 568)

_OVERLAPS = """(selector) => {
    const boxes = [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxes.some((a, at) => boxes.slice(at + 1).some((b) => meet(a, b)));
}"""

_BY_SLOT = """(rows) => rows
    .sort((a, b) => a.style.getPropertyValue("--row") - b.style.getPropertyValue("--row"))
    .map((row) => [row.querySelector("bdi").textContent, +row.querySelector("strong").textContent])
"""


def heading(page, name):
    return page.get_by_role("heading", name=name)


def stop_the_clock(page):
    """Stop it far enough ahead that it cannot have got there first, and let the page settle."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.clock.run_for(2000)


def watch(page, read, last):
    """Run a stopped clock in small steps, and return each new value of `read()`, up to `last`."""
    seen = [read()]
    for _ in range(300):
        if seen[-1] == last:
            break
        page.clock.run_for(500)
        if (now := read()) != seen[-1]:
            seen.append(now)
    return seen


@pytest.mark.parametrize(
    ("names", "tied"),
    [(CROWD[:2], False), (CROWD[:20], True), (CROWD, False)],
    ids=["2", "20", "40"],
)
def test_the_shared_screen_holds_any_table(server, devices, names, tied):
    night = StillNight(names, tied=tied)
    night.finale = True
    night.votes = dict.fromkeys(names[1:], "letters-numbers") | {names[0]: "wobble"}
    tv = night.show(devices.tv(size=LAPTOP), server)

    def check(parts):
        assert_fits(tv)
        assert not tv.evaluate(_OVERLAPS, parts)
        if names is CROWD:
            assert_accessible(tv)

    expect(tv.get_by_role("link", name="Take the night home")).to_be_visible()
    check("h1, .podium-people, .podium-block, .award > p, .mention, .standing, .finale-keepsake")
    night.finish(False)
    expect(heading(tv, "What next?")).to_be_visible()
    check(".interval header, .standing, .game-card, footer > *")

    # A screen that was cut off when the finale began is not put through the ceremony.
    night.finale = True
    night.drop_sockets()
    expect(tv.get_by_role("link", name="Take the night home")).to_be_visible()


def test_a_small_phone_holds_a_crowds_standings_and_its_finale(server, devices):
    night = StillNight(CROWD)
    phone = night.show(devices.phone(size=TINY_PHONE), server, CROWD[0])
    for width, height in SMALL_PHONE[::-1], TINY_PHONE:
        phone.set_viewport_size({"width": width, "height": height})
        assert_fits(phone)
    phone.get_by_role("button", name="Standings").click()
    assert len(standings_on(phone)) == len(CROWD)
    assert_no_clip(phone)
    assert_accessible(phone)

    # The finale's code has come already, so it needs nothing more of the server.
    phone.wait_for_load_state("networkidle")
    phone.route("**/assets/*", lambda route: route.abort())
    night.finish()
    expect(phone.get_by_role("list", name="Podium")).to_be_visible()
    phone.unroute("**/assets/*")
    phone.reload()
    expect(phone.get_by_role("region", name="Your night")).to_contain_text("Longest word")
    expect(button(phone, "Keep playing")).to_be_in_viewport()
    assert_fits(phone)
    assert_accessible(phone)


def test_a_crowds_standings_turn_their_own_pages(server, devices):
    tv = devices.tv(size=LAPTOP)
    tv.clock.install()
    StillNight(CROWD).show(tv, server)
    hurry_to(heading(tv, "What next?"))
    stop_the_clock(tv)
    rows = tv.locator(".ladder bdi")
    seen = set()
    watch(tv, lambda: seen.update(rows.all_text_contents()) or len(seen), len(CROWD))
    assert seen == set(CROWD)


@pytest.mark.slow
def test_the_ceremony_keeps_its_secrets_and_then_the_standings_count_up(server, devices):
    night = StillNight(NAMES, titles=2)
    tv = devices.tv(size=LAPTOP, reduced_motion="no-preference")
    tv.clock.install()
    night.show(tv, server)
    hurry_to(heading(tv, "What next?"))
    stop_the_clock(tv)
    night.finish()
    rows = night.standings
    third, second, first = (row.name for row in rows[2::-1])

    shown = tv.locator(".podium bdi, .finale-spot :is(h2, .award-title), .finale-keepsake strong")
    podium = [first, second, third]
    settled = [*podium, "Take the night home"]
    assert watch(tv, shown.all_text_contents, settled) == [
        [],
        [third],
        [second, third],
        podium,
        [*podium, "Longest word"],
        [*podium, "Fastest conundrum"],
        [*podium, "And let’s hear it for…"],
        settled,
    ]

    night.finish(False)
    after = [[row.name, row.points] for row in rows]
    before = [[row.name, row.points - row.gained] for row in rows]
    ladder = watch(tv, lambda: tv.locator(".ladder .standing").evaluate_all(_BY_SLOT), after)
    counting = [each for each in ladder if each]
    assert counting[0] == sorted(counting[0], key=lambda row: -row[1])
    assert sorted(counting[0]) == sorted(before)
    assert [name for name, _ in counting[0]] != [name for name, _ in after]
    assert counting[-1] == after
    assert len(counting) > 2


def test_a_wrong_link_and_a_deleted_replay_are_explained(server, devices):
    devices.expect_errors("404")
    phone = devices.phone(f"{server.url}night/nonsense", TINY_PHONE)
    expect(heading(phone, "There’s no night at this link")).to_be_visible()

    phone.route("**/api/nights/*", lambda route: route.fulfill(body=StillNight(CROWD[:9]).page()))
    phone.reload()
    games = phone.get_by_role("list", name="Games")
    expect(games.get_by_text("replay has been deleted")).to_have_count(1)
    expect(games.get_by_role("link", name="Watch replay")).to_have_count(3)
    assert_no_scroll(phone, sideways_only=True)
    assert phone.evaluate("document.documentElement.scrollHeight === innerHeight")
    assert_no_clip(phone)
    assert_accessible(phone)
