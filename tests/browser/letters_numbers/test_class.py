"""A class of forty plays the clubs' nine rounds, in teams and not, and takes away the recap."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_scroll
from tests.support.pages.devices import LAPTOP, SMALL_PHONE, TV, button, join
from tests.support.pages.letters_numbers import (
    best_sum,
    onward,
    reach,
    unscrambled,
    wait_for_pad,
    words_in,
)

pytestmark = pytest.mark.slow

FORMULA = "=1+1"
FIRST_NAMES = ("Amara", "Bartholomew", "Chloé", "Dev", "Ffion", "Mohammed", "Oluwaseun", "Wei")
PUPILS = [FORMULA, "W" * 20, *(f"{name} {n}" for n in "BKMRT" for name in FIRST_NAMES)][:38]

SCALED_TO = """(height) =>
    Math.abs(document.querySelector(".stage").getBoundingClientRect().height - height) < 1"""
SMALLEST_TEXT = """() => {
    const stage = document.querySelector(".stage");
    const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    const sizes = [];
    for (let text; (text = walker.nextNode());) {
        const holder = text.parentElement;
        if (!text.data.trim() || holder.closest(".visually-hidden, svg")) continue;
        if (!holder.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        sizes.push([parseFloat(getComputedStyle(holder).fontSize), text.data]);
    }
    return sizes.sort(([one], [other]) => one - other)[0];
}"""


def check_screens(tv, *phones):
    """The shared screen holds everything, in type at least 24 of its 1080 lines high."""
    for width, height in LAPTOP, TV:
        tv.set_viewport_size({"width": width, "height": height})
        tv.wait_for_function(SCALED_TO, arg=height)
        assert_fits(tv)
    size, text = tv.evaluate(SMALLEST_TEXT)
    assert size >= 24, text
    for phone in phones:
        assert_no_scroll(phone)


def answers_to(round_):
    """The best first, and then a spread of the worse and the wrong."""
    if round_["kind"] == "letters":
        words = words_in(round_)
        return [*words[:: len(words) // 12 + 1], round_["letters"], FORMULA]
    a, b, c, *_ = round_["numbers"]
    return [best_sum(round_), f"{a}x{b}+{c}", f"{a}+{b}", f"-{a}+{b}", FORMULA]


def set_up(teacher, teams):
    button(teacher, "Set up").tap()
    teacher.get_by_role("radio", name="Club").tap()
    teacher.get_by_role("switch", name="No clock").tap()
    teacher.get_by_role("radio", name="Teams and juniors").check()
    if teams:
        teacher.get_by_role("switch", name="Play in teams").tap()
        expect(teacher.get_by_role("list", name="Team sizes")).to_be_visible()
    button(teacher, "Junior: Kit").tap()
    assert_accessible(teacher)
    button(teacher, "Done").tap()


@pytest.mark.parametrize("teams", [0, 8])
def test_a_class_of_forty_plays_nine_rounds(server, devices, clients, teams):
    code = server.create_room("letters-numbers")
    table = clients.watch(server, code)
    tv = devices.tv(f"{server.url}tv/{code}")
    teacher, kit = phones = [
        join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE), name)
        for name in ("Teacher", "Kit")
    ]
    pupils = [clients.join(server, code, name) for name in PUPILS]
    set_up(teacher, teams)
    assert (len(table.sync()["players"]), len(table.view["teams"])) == (40, teams)
    expect(tv.get_by_text("9 rounds, no clock")).to_be_visible()
    check_screens(tv, *phones)
    button(teacher, "Start the game").tap()

    for number in range(1, 9):
        choice = reach(table, number, "picking")["selections"][1]
        if number <= len(phones):
            button(phones[number - 1], str(choice["count"])).tap()
        else:
            pupils[number - 1 - len(phones)].do("select", **choice)
        answers = answers_to(reach(table, number, "thinking"))
        for index, pupil in enumerate(pupils):
            pupil.attempt("answer", text=answers[index % len(answers)])
        wait_for_pad(kit)
        kit.keyboard.type(answers[-3])
        check_screens(tv, *phones)
        for pupil in pupils:
            pupil.attempt("ready")
        for phone in phones:
            button(phone, "Done").tap()
        onward(kit)
        check_screens(tv, *phones)
        if number == 1:
            expect(kit.locator(".ln-verdict")).to_contain_text("Junior: +")
        onward(teacher).tap()
        button(teacher, "Move on now").tap()

    word = unscrambled(reach(table, 9, "thinking"))
    expect(kit.get_by_text(f"it begins {word[:3]}")).to_be_visible()
    check_screens(tv, *phones)
    kit.keyboard.type(f"{word}\n")
    onward(teacher).tap()
    check_screens(tv, *phones)
    button(teacher, "Move on now").tap()
    expect(tv.get_by_role("list", name="Final scores")).to_be_visible()
    check_screens(tv, *phones)
    expect(tv.get_by_role("list", name="Round by round")).to_be_visible(timeout=40_000)
    check_screens(tv)

    with teacher.expect_download() as download:
        button(teacher, "Download as CSV").tap()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 9 * 40
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    for player in table.sync()["players"]:
        own = [row for row in rows if row["Player"].removeprefix("'") == player["name"]]
        assert sum(int(row["Points"]) for row in own) == player["score"]
