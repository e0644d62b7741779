"""A browser that translates the page changes its prose, and nothing that is played with."""

import re

from playwright.sync_api import expect

from tests.support.pages.devices import button
from tests.support.pages.letters_numbers import wait_for_pad
from tests.support.pages.stills import show
from tests.support.wobble import Scene

# As in Chrome, each piece of text that may be translated gives way to a new element, now and later.
_TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            let holder = text.parentElement;
            while (!(holder instanceof HTMLElement)) holder = holder.parentElement;
            if (!holder.translate || holder.matches("font") || !text.data.trim()) continue;
            const translation = document.createElement("font");
            translation.textContent = `«${text.data}»`;
            text.replaceWith(translation);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def read_the_rules(page, heading):
    button(page, "How to play").click()
    expect(page.get_by_role("heading", name=f"«{heading}»")).to_be_visible()
    expect(page.locator(".rule-step-picture font")).to_have_count(0)
    assert not re.search(r"«[^»]*\b[B-HJ-Z]\b", page.get_by_role("dialog").inner_text())
    page.get_by_role("radio", name="Ways to play").check()
    button(page, "Close").click()


def test_a_translated_game_keeps_its_letters_names_and_code_and_plays_on(devices, server):
    url = f"{server.url}join/{server.create_room('wobble')}"
    page = show(devices.phone(), url, Scene().open_with("FEVER"), viewer="Ann")
    page.evaluate(_TRANSLATE)
    read_the_rules(page, "A crack pays double")
    page.keyboard.type("FEVER\n")
    expect(page.get_by_role("heading", name="Caught!", exact=True)).to_be_visible()
    expect(page.locator("font:visible")).to_have_count(0)


def test_a_translated_home_page_leads_to_a_drill_that_keeps_its_tiles(devices, server):
    page = devices.phone(server.url)
    page.evaluate(_TRANSLATE)
    expect(button(page, "«Play on this phone»").first).to_be_visible()
    expect(page.locator(".logo font, .poster svg font")).to_have_count(0)
    page.get_by_role("link", name="Conundrums").click()
    wait_for_pad(page)
    expect(page.locator("font:visible")).to_have_count(0)
    read_the_rules(page, "Conundrum: unscramble the word")
