"""Manhunt, played through real pages and sockets."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.pages.devices import button, press
from tests.support.pages.manhunt import enlist, hunt_down, think


def test_a_squadmate_sees_a_guess_being_typed_and_a_rival_only_that_it_was_made(
    server, devices, clients
):
    code = server.create_room("manhunt")
    ann = enlist(devices, f"{server.url}join/{code}", "Ann")
    expect(ann.page.get_by_text("It takes two people to start")).to_be_visible()
    bo, cy = (clients.join(server, code, name) for name in ("Bo", "Cy"))
    screen = clients.watch(server, code)
    press(ann.page, "Start the hunt")
    guess = think(ann.until(lambda view: "sheets" in view), Random(0))

    cy.send("draft", draft={"type": "guess", "sheet": 1, "text": "ZZ"})
    expect(ann.page.get_by_label("Your team is typing")).to_contain_text("ZZ")
    ann.page.keyboard.type(f"{guess['word']}\n")
    assert cy.until(lambda view: view.get("log"))["log"][0]["word"] == guess["word"]
    for outsider in bo, screen:
        outsider.until(lambda view: view["squads"][0]["spent"] == 1)
        assert outsider.drafts == []
        assert f"'{guess['word']}'" not in repr(outsider.frames)


@pytest.mark.slow
def test_three_squads_play_honestly_to_the_end(server, devices):
    code = server.create_room("manhunt", squads=3)
    tv = devices.tv(f"{server.url}tv/{code}")
    phones = [enlist(devices, f"{server.url}join/{code}", name) for name in ("Ann", "Bo", "Cy")]
    button(phones[0].page, "Start the hunt").click()
    ending = hunt_down(phones, Random(0))
    winner = ending["result"]["places"][0]["squad"].title()
    for page in tv, *(phone.page for phone in phones):
        expect(page.locator(".m-verdict")).to_contain_text(winner)
