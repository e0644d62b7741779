"""Steps for playing Letters & Numbers in a browser, beside a socket that sees the same table."""

import re

from playwright.sync_api import expect

from parlour import solve_numbers
from parlour.games.letters_numbers.puzzles.anagrams import anagrams, showable_words
from parlour.words.lexicon import standard_lexicon
from tests.support.pages.devices import button
from tests.support.playing import ONE_ROUND, PICKS

SHORT_GAME = {"letters_rounds": 1, "numbers_rounds": 1, "seconds": 60}


def open_room(server, **options):
    """A game of one round, for tests of what all games share."""
    return server.create_room("letters-numbers", **ONE_ROUND | {"seconds": 60} | options)


def pick_letters(picker):
    """Have a socket's player pick the round's letters, which starts the clock. Returns them."""
    for kind in PICKS:
        view = picker.do("pick", kind=kind)
    return view["round"]["letters"]


def finish(*players):
    """End the round in play and its reveal. `players` is every person, the host first."""
    for player in players:
        player.do("ready")
    return players[0].do("ready")


def reach(client, number, stage):
    """Wait for a stage of a round, and return the round."""
    wanted = {"round": number, "stage": stage}
    return client.until(lambda view: wanted.items() <= view["moment"].items())["round"]


def pick_all(client, number, press):
    """Call `press` with a pile that is open, a tile at a time, and return the round."""
    client.until(lambda view: view["moment"]["round"] == number)
    while (before := client.view["round"])["stage"] == "picking":
        count = len(before["letters"]) + len(before["numbers"])
        press(before["choices"][0 if count % 3 == 0 else -1])
        client.until(lambda view, before=before: view["round"] != before)
    return client.view["round"]


def words_in(round_):
    """Words that the round's letters make, longest first."""
    lexicon = standard_lexicon()
    return [w for size in range(9, 1, -1) for w in showable_words(round_["letters"], size, lexicon)]


def best_sum(round_):
    """The best answer to a numbers round, as a keyboard types it."""
    solution = solve_numbers(round_["numbers"], round_["target"])
    return solution.expression.translate(str.maketrans("×÷−", "x/-"))


def unscrambled(round_):
    return anagrams(round_["scramble"], standard_lexicon())[0]


def tap_tiles(phone, faces):
    rack = phone.get_by_role("group", name="Tiles", exact=True)
    for face in faces:
        rack.get_by_role("button", name=str(face), exact=True, disabled=False).first.tap()


def word_shown(scope, label):
    """The row of tiles whose label is exactly this, such as `Your answer: HOUND`."""
    return scope.get_by_role("img", name=label, exact=True)


def onward(page):
    """The button that leaves a reveal, once it can be pressed."""
    found = page.get_by_role("button", name=re.compile("^(Ready|Next round|Finish)$"))
    expect(found).to_be_enabled()
    return found


def wait_for_pad(page):
    expect(button(page, "Undo")).to_be_visible()
