"""A match of each game in Firefox and in WebKit. The browser is the host's phone, and the TV."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Thread

import pytest

from parlour.games.letters_numbers.puzzles.anagrams import showable_words
from parlour.words.lexicon import standard_lexicon
from tests.support.pages.letters_numbers import SHORT_GAME, reach, unscrambled, words_in
from tests.support.pages.manhunt import think
from tests.support.server import UNLUCKY_SEED, wait_until

_RACK = """() => [...document.querySelectorAll(".w-rack-in-hand .tile-text")]
    .map((tile) => tile.textContent).join("")"""


def sit_down(phone, tv, server, code):
    """Show the room on the TV, and join it first, as Ada."""
    tv.go(f"{server.url}tv/{code}")
    phone.go(f"{server.url}join/{code}")
    phone.tap("input")
    phone.evaluate("() => document.activeElement.select()")
    phone.type("Ada")
    phone.press("Join")
    tv.see(".player-name", "^Ada$")


def start(phone, label):
    phone.press(label)
    phone.tap("button", "^Skip")


def tap_out(phone, word):
    for letter in word:
        phone.tap(".key", f"^{letter}(,|$)")


def pass_turn(phone):
    phone.press("Pass")
    phone.tap("dialog button", "^Pass$")


def test_wobble(phone, tv, server, clients):
    code = server.create_room("wobble", target=150, guesses=1, real_words=False)
    sit_down(phone, tv, server, code)
    ben = clients.join(server, code, "Ben")
    phone.press("Be the mastermind")
    phone.press("Take the chair")
    tv.see(".w-side-mastermind", "Ada")
    start(phone, "Start the chase")
    phone.see(".w-rack-in-hand")
    words = showable_words(phone.evaluate(_RACK), 3, standard_lexicon())
    assert words, UNLUCKY_SEED
    word = words[0]

    for col, letter in enumerate(word, 5):
        square = f'[data-row="5"][data-col="{col}"]'
        phone.tap(square)
        phone.tap(".w-rack-in-hand [aria-pressed=false]", f"^{letter},")
        phone.see(square, f"{letter}, placed$")
    phone.press("Lay word")
    tv.see(".w-tile-down", count=3)

    ben.do("guess", sheet=1, word=next(each for each in "QJZX" if each not in word) * 3)
    tv.see(".tile-miss")
    pass_turn(phone)
    ben.until(lambda view: view["round"] == 2 and view["turn"] == "detectives")
    ben.do("guess", sheet=1, word=word)
    for window in phone, tv:
        window.see("h1, h2", "^Caught!$")


def test_manhunt(phone, tv, server, clients):
    code = server.create_room("manhunt", rounds=4, squads=2)
    sit_down(phone, tv, server, code)
    rival, mate = (clients.join(server, code, name) for name in ("Bo", "Cy"))
    start(phone, "Start the hunt")

    guess = think(mate.until(lambda view: view.get("sheets")), Random(0))
    phone.tap("[aria-label='Clue sheets'] button", nth=guess["sheet"] - 1)
    tap_out(phone, guess["word"])
    phone.press("Guess")
    assert mate.until(lambda view: view["log"])["log"][0]["word"] == guess["word"]
    phone.see(".w-attempts .tile", count=len(guess["word"]))
    tv.see(".m-road")

    pass_turn(phone)
    mate.until(lambda view: not view["guesses_left"])
    while rival.sync()["phase"] == "playing":
        (rival if rival.view["guesses_left"] else mate).do("pass")
    for window in phone, tv:
        window.see(".m-verdict")


def test_letters_and_numbers(phone, tv, server, clients):
    code = server.create_room("letters-numbers", **SHORT_GAME)
    sit_down(phone, tv, server, code)
    ben = clients.join(server, code, "Ben")
    start(phone, "Start the game")

    def move_on(number):
        """Ada's result in a round, once both have left its reveal."""
        result = reach(ben, number, "reveal")["results"][0]
        ben.do("ready")
        phone.tap("button", "^(Ready|Next round|Finish)$")
        return result

    def tap_tile(face):
        phone.tap("[aria-label=Tiles] button:enabled", f"^{face}$")

    phone.tap(".ln-selections button", "^4$")
    word = words_in(reach(ben, 1, "thinking"))[-1]
    for letter in word:
        tap_tile(letter)
    phone.press("Submit")
    phone.see("[role=img]", f"^Your answer: {word}$")
    ben.do("ready")
    phone.press("Done")
    tv.see(".ln-results", word)
    assert move_on(1)["text"] == word

    ben.do("select", **reach(ben, 2, "picking")["selections"][0])
    first, second, *_ = reach(ben, 2, "thinking")["numbers"]
    tap_tile(first)
    phone.press("Plus")
    tap_tile(second)
    ben.do("ready")
    phone.press("Done")
    assert move_on(2)["value"] == first + second

    word = unscrambled(reach(ben, 3, "thinking"))
    phone.see("button", "^BUZZ$")
    phone.type(word)
    phone.press("BUZZ")
    assert move_on(3)["points"] == 10
    for window in phone, tv:
        window.see("h1, h2", "Ada.* wins")


class FaultyPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Security-Policy", "style-src 'none'")
        self.end_headers()
        self.wfile.write(
            b"<script>console.error('logged'); Promise.reject('rejected'); throw 'thrown'</script>"
            b"<style>p { color: red }</style>"
        )


@pytest.fixture
def faulty_page():
    with ThreadingHTTPServer(("127.0.0.1", 0), FaultyPage) as site:
        Thread(target=site.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


def test_even_the_first_errors_of_a_page_are_heard(phone, faulty_page):
    unheard = {"logged", "rejected", "thrown", "Content-Security-Policy"}

    def all_are_heard():
        errors = " ".join(phone.take_errors())
        unheard.difference_update({each for each in unheard if each in errors})
        return not unheard

    phone.go(faulty_page)
    wait_until(all_are_heard, unheard)
