"""Play Manhunt through its pages, honestly: from nothing but what each phone is sent."""

import msgspec
from playwright.sync_api import expect

from parlour.games.crossword.search.casual import casual_guess
from parlour.games.crossword.views.shapes import CrosswordView
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from tests.support.manhunt import READINGS
from tests.support.pages.devices import PHONE, button, join
from tests.support.pages.wobble import Spy, expect_line, open_sheet, tap_out


def enlist(devices, url, name, size=PHONE, **options):
    """A new phone, joined from the page at `url`. Returns its `Spy`."""
    spy = Spy(devices.phone(size=size, **options))
    spy.page.goto(url)
    join(spy.page, name)
    return spy


def think(view, random, strength="casual"):
    """The fields of a guess that fits what a squad's view shows."""
    known, reading = msgspec.convert(view, CrosswordView), random.choice(READINGS[strength])
    guess = casual_guess(known, standard_lexicon(), EVERYDAY, random, reading)
    return {"sheet": guess.sheet, "word": guess.word}


def type_guess(spy, sheet, word):
    open_sheet(spy.page, spy.view, spy.view["sheets"][sheet - 1])
    tap_out(spy.page, word)
    expect_line(spy.page, word)


def make_guess(spy, random, strength="casual"):
    """Think of a guess, tap it out and send it. Returns the view in which it has been marked."""
    guess = think(spy.view, random, strength)
    at = guess["sheet"] - 1
    tries = len(spy.view["sheets"][at]["guesses"])
    type_guess(spy, **guess)
    expect(button(spy.page, "Guess")).to_be_enabled()
    button(spy.page, "Guess").tap()
    return spy.until(lambda view: len(view["sheets"][at]["guesses"]) > tries)


def hunt_down(spies, random, strength="casual", after_each=lambda view: None):
    """Play to the end. Any phone with a guess left may make the next. Returns the last view."""
    view = spies[0].until(lambda view: view["phase"] != "lobby")
    while view["phase"] == "playing":
        for spy in spies:
            spy.until(lambda seen, news=view["bulletins"]: seen["bulletins"] == news)
        spy = random.choice([each for each in spies if each.view["guesses_left"]])
        view = make_guess(spy, random, strength)
        after_each(view)
    return view
