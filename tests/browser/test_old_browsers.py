"""The legacy build: in Chromium 69, which is a television of 2020, and in a mock of iOS 15."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.devices import PHONE, TV, button, choose_from_menu, join
from tests.support.pages.evening import SCRIPTS
from tests.support.pages.likeness import assert_alike
from tests.support.pages.old_chromium import OldChromium
from tests.support.playing import guesses, some_guess
from tests.support.server import Server

SLACK = 80
"""A line of the shared screen's largest prose."""

_FOCUS = """() => {
    const focused = document.activeElement;
    const { outlineStyle, outlineWidth } = getComputedStyle(focused);
    return outlineStyle === "solid" && parseFloat(outlineWidth) > 0
        && (focused.getAttribute("aria-label") || focused.textContent);
}"""

_AS_IOS_15 = """
    const { supports } = CSS;
    CSS.supports = (...asked) => asked[0] !== "container-type" && supports(...asked);
    for (const name of ["close", "show", "showModal"]) delete HTMLDialogElement.prototype[name];
    delete Array.prototype.at;
    delete Object.hasOwn;
"""


@pytest.fixture(scope="module")
def television():
    with OldChromium() as opened:
        yield opened


@pytest.fixture
def old(television):
    television.resize(TV)
    yield television
    television.goto("about:blank")
    errors, television.errors = television.errors, []
    assert errors == []


@pytest.fixture(scope="module")
def under_a_path(tmp_path_factory):
    flags = ("--public-url", "http://party.test/games")
    with Server(tmp_path_factory.mktemp("server"), *flags) as running:
        yield f"{running.url}games/"


def steer(page, key):
    """Press an arrow, and return the name of the control that then shows a ring."""
    page.evaluate("() => void (window.before = document.activeElement)")
    page.press(key)
    page.wait_for_function("() => document.activeElement !== before")
    name = page.evaluate(_FOCUS)
    assert name is not False, "The focus cannot be seen"
    return name


def choose(page, name):
    """Go right until a control is reached, and press OK."""
    assert page.evaluate(_FOCUS) == name or name in (steer(page, "Right") for _ in range(30))
    page.wait_for_function("() => !document.activeElement.hasAttribute('aria-disabled')")
    page.press("Return")


def test_a_night_of_every_game_looks_as_it_does_in_a_new_browser(old, devices, server, clients):
    code = server.create_room("wobble")
    host, _ = players = [clients.join(server, code, name) for name in ("Ann", "Bo")]
    new = devices.tv(f"{server.url}tv/{code}")
    old.goto(new.url)

    def compare(scene):
        for page in old, new:
            page.wait_for_selector(scene)
        assert_alike(old, new, slack=SLACK)

    for game, script in SCRIPTS.items():
        if game != host.view["game"]:
            host.do("switch", game=game)
        for scene in script(*players):
            compare(scene)
    host.do("finish_night")
    compare(".finale")
    host.do("finish_night", finished=False)
    compare(".ladder")


def test_a_remote_opens_a_table_and_works_its_controls(old, under_a_path):
    old.goto(under_a_path)
    old.wait_for_selector(".poster")
    assert steer(old, "Down") == ""  # The box for a code.
    assert [steer(old, "Down") for _ in range(2)][-1] == "Play on this device"
    assert steer(old, "Up") == "Use as the shared screen"
    choose(old, "Use as the shared screen")
    old.wait_for_selector(".join-panel button")

    choose(old, "Phones cannot connect?")
    old.wait_for_selector("dialog[open]")
    choose(old, "Close")
    old.wait_for_function("() => !document.querySelector('dialog')")
    choose(old, "Full screen")
    old.wait_for_function("() => !!document.webkitFullscreenElement")


@pytest.mark.slow
def test_a_phone_joins_and_guesses(old, server, clients):
    code = server.create_room("wobble")
    room = clients.watch(server, code)
    old.resize(PHONE)
    old.goto(f"{server.url}join/{code}")
    old.wait_for_selector("input:focus")
    old.press("A")
    for name in "Join", "Start", "Skip":
        old.tap(name)
    guess = some_guess(room.until(lambda view: view["turn"] == "detectives"))
    for key in *guess["word"], "Guess":
        old.tap(key)
    assert guesses(room.until(guesses)) == [guess["word"]]


def test_a_phone_with_no_dialogs_of_its_own_is_lent_them(devices, server):
    phone = devices.phone()
    phone.add_init_script(_AS_IOS_15)
    phone.goto(f"{server.url}join/{server.create_room('wobble')}")
    choose_from_menu(join(phone, "Ann"), "Leave")
    expect(phone.locator("dialog[data-lent]")).to_be_visible()
    button(phone, "Cancel").tap()
    button(phone, "Start the chase").tap()
    expect(button(phone, "Guess")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_browser_that_can_run_neither_build_says_what_to_do(devices, server, scripts):
    page = devices.phone(java_script_enabled=scripts)
    page.add_init_script("delete window.CSS")
    page.goto(server.url)
    assert ("Update it" if scripts else "Turn it on") in page.inner_text("body")


def test_a_new_browser_fetches_nothing_of_the_legacy_build(devices, server):
    page, fetched = devices.tv(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{server.url}tv/{server.create_room('wobble')}")
    page.wait_for_selector(".join-panel")
    assert [url for url in fetched if "legacy" in url] == []
