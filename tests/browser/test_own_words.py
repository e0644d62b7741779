"""A word pack and an appeal, through the pages."""

from playwright.sync_api import expect

from tests.support.packs import SPELLINGS
from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_scroll
from tests.support.pages.devices import SMALL_PHONE, button, join
from tests.support.pages.wobble import Spy, hidden_sheets


def seat(devices, server, code, name):
    phone = devices.phone(size=SMALL_PHONE)
    spy = Spy(phone)
    phone.goto(f"{server.url}join/{code}")
    return join(phone, name), spy


def test_a_host_pastes_a_pack_and_allows_a_word_on_appeal(devices, server, tmp_path):
    devices.expect_errors("400")
    code = server.create_room("wobble")
    tv = devices.tv(f"{server.url}tv/{code}")
    (ann, _), (bo, spy) = (seat(devices, server, code, name) for name in ("Ann", "Bo"))

    button(ann, "Set up").click()
    button(ann, "Choose a word pack").click()
    expect(ann.get_by_role("button", name="Junior")).to_be_visible()
    ann.get_by_role("button", name="Your own words").click()
    ann.get_by_label("Five words or more").fill(", ".join([*SPELLINGS, "<b>R2D2</b>", "ox"]))
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7")
    ann.locator("input[type=file]").set_input_files(tmp_path / "list.pdf")
    expect(ann.get_by_role("alert")).to_contain_text("looks like a PDF")
    button(ann, "Preview").click()
    expect(ann.get_by_text("“<b>R2D2</b>” has more than the letters A to Z")).to_be_visible()
    assert_accessible(ann)
    assert_no_scroll(ann, sideways_only=True)
    ann.get_by_label("Call it").fill("Week 7")
    button(ann, "Use this pack").click()
    button(ann, "Done").click()
    for page in tv, bo:
        expect(page.get_by_text("Word pack: Week 7")).to_be_visible()
    assert_fits(tv)

    ann.get_by_role("button", name="Start").click()
    view = spy.until(lambda view: view["turn"] == "detectives")
    word = "QXJZVKQXJZV"[: hidden_sheets(view)[-1]["length"]]
    bo.get_by_role("group", name="Clue sheets").get_by_role("button").last.click()
    bo.keyboard.type(f"{word}\n")
    expect(button(bo, "Appeal")).to_be_visible()
    assert_fits(bo)
    button(bo, "Appeal").click()
    button(bo, "Ask the host").click()
    expect(bo.get_by_text("Appealed", exact=True)).to_be_visible()
    expect(button(ann, "Allow it")).to_be_enabled()
    assert_accessible(ann)
    button(ann, "Allow it").click()
    expect(bo.get_by_text(f"{word} is allowed")).to_be_visible()
    bo.keyboard.press("Enter")
    spy.until(lambda view: any(sheet["guesses"] for sheet in view["sheets"]))
