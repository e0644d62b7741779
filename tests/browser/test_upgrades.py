"""Pages that are open while the server is upgraded, or while it cannot send them their code."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import parlour
from tests.support.pages.devices import join
from tests.support.pages.letters_numbers import open_room, pick_letters, tap_tiles, word_shown
from tests.support.server import Server


def upgrade(package):
    """Give each of the client's scripts a new name, as a new release does."""
    static = package / "web" / "static"
    for path in (static / "index.html", *static.glob("assets/*.js")):
        text = re.sub(r"(-[\w-]{8})\.js\b", r"\1-new.js", path.read_text(encoding="utf-8"))
        path.unlink()
        path.with_name(path.name.replace(".js", "-new.js")).write_text(text, encoding="utf-8")


def expect_upgraded(page):
    expect(page.locator("script[type=module][src$='-new.js']")).to_be_attached()


@pytest.mark.slow
def test_open_pages_reload_into_their_places_after_an_upgrade(devices, clients, tmp_path):
    devices.expect_outage()
    devices.expect_errors("404")
    package = shutil.copytree(Path(parlour.__file__).parent, tmp_path / "release" / "parlour")
    with Server(tmp_path, env={"PYTHONPATH": str(package.parent)}) as server:
        code = open_room(server)
        host = clients.join(server, code, "Ada")
        home = devices.laptop(server.url)
        tv = devices.tv(f"{server.url}tv/{code}")
        phone = join(devices.phone(f"{server.url}join/{code}"), "Bo")
        host.do("hide_code")
        host.do("start")
        letters = pick_letters(host)[:2]
        tap_tiles(phone, letters)
        expect(tv).to_have_url(server.url)

        server.kill()
        upgrade(package)
        server.start()
        expect_upgraded(phone)
        expect(word_shown(phone, f"Your entry: {letters}")).to_be_visible()
        expect_upgraded(tv)
        expect(tv.get_by_text("The code is hidden")).to_be_visible()

        home.get_by_role("link", name="About and credits").click()
        expect_upgraded(home)
        expect(home).to_have_title(re.compile("^About"))


def test_the_tv_recovers_when_the_next_games_code_does_not_come(devices, server, clients):
    devices.expect_outage()
    code = server.create_room("wobble")
    host = clients.join(server, code, "Ada")
    tv = devices.tv(f"{server.url}tv/{code}")
    expect(tv.get_by_role("heading", name="Mysteries")).to_be_visible()

    tv.route("**/assets/*", lambda route: route.abort())
    with tv.expect_request(
        lambda request: request.resource_type == "fetch" and "assets" in request.url
    ):
        host.do("switch", game="letters-numbers")
    expect(tv.get_by_role("main")).to_contain_text("Looking for the server…")
    expect(tv.get_by_role("heading", name="Mysteries")).to_have_count(0)

    tv.unroute("**/assets/*")
    expect(tv.get_by_role("heading", name="Letters & Numbers")).to_be_visible()
