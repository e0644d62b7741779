"""Play Wobble through its pages, whatever tiles are drawn."""

import re
from random import Random

import msgspec
from playwright.sync_api import expect

from parlour.games.wobble.model.commands import Lay
from parlour.games.wobble.players import house
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.words.lexicon import standard_lexicon
from tests.support.frames import Reader
from tests.support.pages.devices import button
from tests.support.server import UNLUCKY_SEED


class Spy(Reader):
    """Reads all that a page is sent. Make it before the page opens its socket."""

    def __init__(self, page):
        super().__init__()
        self.page = page
        page.on("websocket", lambda socket: socket.on("framereceived", self.read))

    def until(self, condition):
        """Wait for a view that meets `condition`, and return it."""
        for _ in range(2000):
            if self.view is not None and condition(self.view):
                return self.view
            self.page.wait_for_timeout(20)
        raise AssertionError(f"The view never came. The last was {self.view}")

    def after(self, act):
        """Call `act`, and return the first view that differs from the one before it."""
        before = self.view
        act()
        return self.until(lambda view: view != before)


def find_opening(view):
    """A first word from NOW and a second from NEXT."""
    first = computers_play(view, "now")
    rows = [list(row) for row in view["hidden_rows"]]
    for tile in first:
        rows[tile.row][tile.col] = tile.letter
    second = first and computers_play(
        view | {"hidden_rows": ["".join(row) for row in rows]}, "next"
    )
    assert second, UNLUCKY_SEED
    return first, second


def computers_play(view, rack="now"):
    """The tiles that the house would lay from a mastermind's view; none if it would pass."""
    options = view["options"] | {"vocabulary": "every-word"}
    public = msgspec.convert(view | {"options": options, "powers": None}, TableView)
    private = msgspec.convert(
        view | {"racks": {"now": view["racks"][rack], "next": []}}, MastermindView
    )
    command = house.choose(public, private, standard_lexicon(), Random(0))
    return command.tiles if isinstance(command, Lay) else ()


def answer(view, sheet):
    """A sheet's word, read from the mastermind's view."""
    row, col, down = sheet["row"], sheet["col"], sheet["direction"] == "down"
    squares = [(row + i, col) if down else (row, col + i) for i in range(sheet["length"])]
    return "".join(view["hidden_rows"][row][col] for row, col in squares).upper()


def hidden_sheets(view):
    return [sheet for sheet in view["sheets"] if not sheet["cracked"]]


def square(page, row, col):
    return page.locator(f'[data-row="{row}"][data-col="{col}"]')


def rack_tile(page, tile):
    """The first tile still on the rack in hand that could be laid as `tile`."""
    name = re.compile(f"^{'Blank' if tile.blank else tile.letter},")
    return page.locator(".w-rack-in-hand").get_by_role("button", name=name, pressed=False).first


def place(page, tiles, *, drag=False):
    """Put tiles on their squares, by dragging them or by tapping a square and then a tile."""
    for tile in tiles:
        target = square(page, tile.row, tile.col)
        if drag:
            rack_tile(page, tile).drag_to(target)
        else:
            target.tap()
            rack_tile(page, tile).tap()
        if tile.blank:
            button(page.get_by_role("dialog"), tile.letter).click()
        expect(target).to_have_accessible_name(re.compile(f"{tile.letter}, placed$"))


def open_sheet(page, view, sheet):
    """Tap a hidden sheet's tab."""
    tabs = page.get_by_role("group", name="Clue sheets").get_by_role("button")
    expect(tabs).to_have_count(len(hidden_sheets(view)))
    tabs.nth(hidden_sheets(view).index(sheet)).click()


def tap_out(page, word):
    """Type on the page's own keys."""
    keys = page.get_by_role("group", name="Keyboard")
    for letter in word:
        keys.get_by_role("button", name=re.compile(f"^{letter}(,|$)")).tap()


def expect_line(page, text):
    """The detective's own line begins with `text`."""
    expect(page.get_by_role("img", name=f"Your guess: {' '.join(text)}")).to_be_visible()


def pass_turn(page):
    button(page, "Pass").click()
    button(page.get_by_role("dialog"), "Pass").click()
