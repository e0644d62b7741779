"""A game through real nginx under a sub-path, set up as the manual says."""

import pytest
from playwright.sync_api import expect

from tests.support.manual import ROOT, blocks
from tests.support.pages.camera import scan
from tests.support.pages.devices import button, copied_by, join
from tests.support.pages.letters_numbers import onward, pick_all, tap_tiles, words_in
from tests.support.playing import ONE_ROUND
from tests.support.programs.services import Nginx


@pytest.fixture
def home(server):
    (block,) = blocks(ROOT / "docs" / "server.md", "nginx")
    with Nginx(block.replace("http://127.0.0.1:8000/", server.url)) as nginx:
        yield f"http://party.test:{nginx.port}/games/"


def test_a_game_is_joined_played_and_replayed_by_its_qr_codes(home, server, devices, clients):
    code = server.create_room("letters-numbers", **ONE_ROUND, seconds=60)
    table = clients.watch(server, code)
    tv, requested = devices.tv(), []
    tv.on("request", lambda request: requested.append(request.url))
    tv.goto(f"{home}tv/{code}")
    assert scan(tv) == f"{home}join/{code}"

    phone = join(devices.phone(scan(tv)), "Ada")
    assert not phone.evaluate("isSecureContext")
    button(phone, "Start the game").tap()
    word = words_in(pick_all(table, 1, lambda pile: phone.get_by_role("button", name=pile).tap()))[
        0
    ]
    tap_tiles(phone, word)
    button(phone, "Submit").tap()
    expect(button(phone, "Change answer")).to_be_visible()
    button(phone, "Done").tap()
    onward(phone).tap()

    link = f"{home}replay/{table.until(lambda view: view['replay'])['replay']}"
    assert copied_by(phone, "Share results").endswith(link)
    assert scan(tv) == link
    tv.goto(link)
    expect(tv.get_by_role("slider")).to_be_visible()
    expect(tv.get_by_role("group", name="Ada’s screen")).to_be_visible()
    assert all(url.startswith((home, "data:")) for url in requested)
    assert [cookie["path"] for cookie in phone.context.cookies()] == ["/games/api"]
