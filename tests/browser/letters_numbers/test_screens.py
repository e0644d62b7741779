"""Every screen fits, and everyone can use it, with a handful of players and with twenty."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.frames import frame
from tests.support.letters_numbers import READY, Studio, buzz
from tests.support.pages.checks import assert_accessible, assert_fits
from tests.support.pages.devices import LAPTOP, SIDEWAYS_PHONE, SMALL_PHONE, button, join
from tests.support.pages.letters_numbers import (
    SHORT_GAME,
    best_sum,
    onward,
    pick_all,
    reach,
    unscrambled,
    wait_for_pad,
    words_in,
)
from tests.support.pages.stills import view_frame

SIZES = [SIDEWAYS_PHONE, SMALL_PHONE[::-1], LAPTOP, SMALL_PHONE]
LONG_NAMES = [f"{'WM' * 9}{n}" if n % 2 else f"عبد الرحمن الطويل {n}" for n in range(19)]

SUMS = [
    "((100+6)x3x75-50)/25",
    "100+6,106x3,318x75,23850-50,23800/25,",
    "(6+3)x100+50",
    "100+25=126,126x6",
]
CUT_SHORT = """(lines) => lines
    .filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.textContent)"""


def check_fit(tv, phone):
    assert_fits(tv)
    for width, height in SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        assert_fits(phone)


def check_access(tv, phone):
    for page in (tv, phone):
        assert_fits(page)
        assert_accessible(page)


@pytest.mark.parametrize(
    ("names", "check"),
    [(["Ben", "Cleo"], check_access), pytest.param(LONG_NAMES, check_fit, marks=pytest.mark.slow)],
    ids=["3", "20"],
)
def test_each_screen_of_a_game(server, devices, clients, names, check):
    code = server.create_room("letters-numbers", **SHORT_GAME)
    tv = devices.tv(f"{server.url}tv/{code}")
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "W" * 20)
    others = [clients.join(server, code, name) for name in names]
    table = others[0]

    def look(at):
        expect(tv.get_by_text(at).first).to_be_visible()
        check(tv, phone)

    def reveal(answers, at):
        for index, other in enumerate(others):
            other.do("answer", text=answers[index % len(answers)])
            other.do("ready")
        button(phone, "Done").tap()
        onward(phone)
        look(at)
        move_on()

    def move_on():
        onward(phone).tap()
        button(phone, "Move on now").tap()

    look(names[-1])
    button(phone, "Start the game").tap()
    expect(phone.get_by_text("Your pick!")).to_be_visible()
    look("Vowel or consonant?")
    letters = pick_all(table, 1, lambda pile: phone.get_by_role("button", name=pile).tap())
    wait_for_pad(phone)
    phone.keyboard.type(letters["letters"])
    look("Find the longest word")
    reveal([words_in(letters)[0], "W" * 200], "Best word")

    reach(table, 2, "picking")
    look("???")
    numbers = pick_all(table, 2, lambda pile: table.attempt("pick", kind=pile))
    wait_for_pad(phone)
    phone.keyboard.type("{}+{},{}x{},{}+{},999".format(*numbers["numbers"]))
    expect(phone.get_by_text("There is no 999")).to_be_visible()
    look("Make the target")
    reveal([best_sum(numbers), "100/" * 50], "Total")

    conundrum = reach(table, 3, "thinking")
    table.do("buzz", text="WRONG")
    look("Not it")
    table.do("buzz", text=unscrambled(conundrum))
    onward(phone)
    look("got it!")
    move_on()
    expect(button(phone, "Play again")).to_be_visible()
    look("% of max")


@pytest.mark.slow
def test_the_set_up_the_rules_and_a_late_arrivals_screen(server, devices, clients):
    code = server.create_room("letters-numbers", seconds=60)
    phone = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ada")
    table = clients.watch(server, code)
    button(phone, "Set up").tap()
    button(phone, "Letters rounds: more").tap()
    expect(button(phone, "Numbers rounds: more")).to_be_disabled()
    assert_accessible(phone)
    phone.get_by_role("switch", name="TV rules").tap()
    button(phone, "Done").tap()
    expect(phone.get_by_text("15 rounds of 60 seconds")).to_be_visible()
    expect(phone.get_by_text(table.view["dictionary"])).to_be_visible()
    button(phone, "How to play").tap()
    assert_accessible(phone)
    phone.keyboard.press("Escape")

    button(phone, "Start the game").tap()
    pick_all(table, 1, lambda pile: phone.get_by_role("button", name=pile).tap())
    late = join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), "Ben")
    expect(late.get_by_text("You’re in from the next round")).to_be_visible()
    assert_fits(late)
    assert_accessible(late)


def scenes_of_a_long_game(studio, names):
    """Play to TV rules, pausing at the fullest screens to yield some text that each shows."""
    yield "starts the game"
    studio.start().deal_letters("DEUCATION")
    yield "Find the longest word"
    studio.reveal(**dict.fromkeys(names, "EDUCATION"))
    yield "Best word"
    studio.skip_to("numbers").deal_numbers((25, 50, 75, 100, 3, 6), 952)
    studio.reveal(**dict(zip(names, cycle(SUMS))))
    yield "Easiest route"
    studio.move_on()
    studio.skip_to("letters").deal_letters().reveal(**dict.fromkeys(names[:2], "GREYHOUND"))
    yield "\u2069 score 18"
    studio.move_on()
    while studio.round.kind != "conundrum":
        if studio.round.kind == "letters":
            studio.deal_letters().reveal(**dict.fromkeys(names, "GREYHOUND"))
        studio.reveal().move_on()
    studio.reveal()
    for name in names[1:]:
        studio.send(name, READY)
    yield "to tap Tie-break"
    for _ in range(3):
        studio.reveal().move_on()
    yield "Zed\u2069 is watching"
    studio.send(names[0], buzz(studio.solution))
    yield "players to tap Ready"
    studio.move_on()
    yield "wins!"


# Each is the most players that one of the shared screen's layouts has to hold.
@pytest.mark.parametrize("players", [5, 7, 8, 10, 20])
def test_a_long_game_fits_the_shared_screen_at_each_density(server, devices, players):
    code = server.create_room("letters-numbers")
    tv, sockets = devices.tv(), []
    tv.route_web_socket(
        "**/ws/*", lambda socket: sockets.append(socket) or socket.connect_to_server()
    )
    tv.goto(f"{server.url}tv/{code}")
    expect(tv.get_by_text("The first to join")).to_be_visible()

    names = ["W" * 20, *LONG_NAMES][:players]
    studio = Studio(*names, "Zed", tv_rules=True)
    studio.change("Zed", sitting_out=True)
    for text in scenes_of_a_long_game(studio, names):
        sockets[-1].send(view_frame(studio, code=code))
        expect(tv.get_by_text(text).first).to_be_visible()
        assert_fits(tv)
        assert not tv.locator(".ln-result .ln-one-line, h1, h2").evaluate_all(CUT_SHORT)


@pytest.mark.slow
def test_a_host_sits_out_runs_a_round_and_joins_in(server, devices, clients):
    code = server.create_room("letters-numbers", **SHORT_GAME)
    tv = devices.tv(f"{server.url}tv/{code}")
    phone, sockets = devices.phone(size=SMALL_PHONE), []
    phone.route_web_socket("**/ws/*", lambda socket: sockets.append(socket.connect_to_server()))
    phone.goto(f"{server.url}join/{code}")
    join(phone, "Ada")
    sockets[-1].send(frame("command", id="out", command={"type": "sit_out", "out": True}))
    expect(button(phone, "Start the game")).to_be_disabled()
    expect(button(phone, "Set up")).to_be_visible()
    ben = clients.join(server, code, "Ben")
    button(phone, "Start the game").tap()
    pick_all(ben, 1, lambda pile: ben.do("pick", kind=pile))
    expect(phone.get_by_text("You’re sitting out")).to_be_visible()
    assert_fits(phone)

    ben.do("ready")
    clients.join(server, code, "Cleo")
    notice = tv.locator(".toast", has_text="Cleo").bounding_box()
    assert notice["y"] >= tv.locator(".ln-screen-footer").bounding_box()["y"]
    button(phone, "Move on now").tap()
    expect(phone.get_by_text("is picking").first).to_be_visible()
    assert_fits(phone)
    button(phone, "Join in").tap()
    ben.until(lambda view: len(view["players"]) == 3)
