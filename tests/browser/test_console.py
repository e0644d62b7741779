"""The owner's console, and the shared screen's help with the network."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.dailies import plant_on
from tests.support.pages.camera import scan
from tests.support.pages.checks import assert_accessible, assert_fits, assert_no_scroll
from tests.support.pages.devices import SMALL_PHONE, button, join
from tests.support.server import Server
from tests.support.stand_ins import FRIENDS, OPENED, StandIn


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    cloudflared = StandIn(folder / "cloudflared", OPENED, stays=True)
    with Server(folder, env={"PARLOUR_CLOUDFLARED": str(cloudflared.path)}) as running:
        plant_on(running)
        yield running


def test_the_console_opens_only_by_its_link_which_leaves_the_address_bar(devices, server):
    devices.expect_errors("403")
    laptop = devices.laptop(f"{server.url}host")
    expect(laptop.get_by_role("alert")).to_contain_text("only by the link")
    laptop.goto(f"{server.url}host#{server.secret}")
    expect(button(laptop, "Download a backup")).to_be_visible()
    assert laptop.url == f"{server.url}host"

    opened = devices.laptop(f"{server.url}host?then=home#{server.secret}")
    expect(button(opened, "Use as the shared screen").first).to_be_visible()
    assert opened.url == server.url
    opened.get_by_role("link", name="Your console").click()
    with opened.expect_download() as download:
        button(opened, "Download a backup").click()
    assert download.value.path().read_bytes().startswith(b"SQLite")
    assert re.fullmatch(r"word-parlour-[\d-]+\.db", download.value.suggested_filename)


def test_friends_are_invited_and_a_room_is_closed(devices, server):
    code = server.create_room("wobble")
    home = f"http://party.test:{server.port}/"
    tv, phone = devices.tv(f"{home}tv/{code}"), join(devices.phone(f"{home}join/{code}"), "Ann")
    laptop = devices.laptop(f"{server.url}host#{server.secret}")
    button(laptop, "Invite distant friends").click()
    expect(tv.get_by_text("trycloudflare.com")).to_be_visible()
    assert scan(tv) == f"{FRIENDS}join/{code}"
    assert_fits(tv)
    assert_accessible(laptop)
    button(laptop, "Stop inviting").click()
    expect(tv.get_by_text("party.test")).to_be_visible()

    button(laptop, f"Close {code}").click()
    button(laptop, "Close the room").click()
    for page in tv, phone:
        expect(page.get_by_text("has closed the room")).to_be_visible()


def test_names_records_and_words_are_looked_after_from_a_phone(devices, server, tmp_path):
    devices.expect_errors("400")
    for name in "<b>Rude</b>", "Ann":
        server.http.post("api/dailies/dabble", json={"name": name, "device": name})
    asking = {"Authorization": "Bearer a new phone"}
    code = server.http.post("api/record/requests", json={"name": "Ann"}, headers=asking).json()[
        "code"
    ]
    phone = devices.phone(f"{server.url}host#{server.secret}", SMALL_PHONE)
    expect(button(phone, f"Join {code}")).to_be_visible()
    button(phone, f"Join {code}").click()
    assert_accessible(phone)
    button(phone, "Join the records").click()
    expect(phone.get_by_text("Lost records")).to_be_hidden()
    assert server.http.get("api/dailies", headers=asking).json()["name"] == "Ann"

    button(phone, "Rename <b>Rude</b>").click()
    phone.get_by_label("New name").fill("ann")
    button(phone, "Rename").click()
    expect(phone.get_by_role("alert")).to_contain_text("ann is taken")
    assert_accessible(phone)
    phone.get_by_label("New name").fill("Ruth")
    button(phone, "Rename").click()
    expect(button(phone, "Remove Ruth")).to_be_visible()

    (tmp_path / "Zoo.txt").write_text("emu\nyak\nzebra\n42\n")
    phone.locator("input[type=file]").set_input_files(tmp_path / "Zoo.txt")
    expect(phone.get_by_role("dialog")).to_contain_text("EMU, YAK, ZEBRA")
    assert_accessible(phone)
    button(phone, "Use this list").click()
    expect(phone.get_by_text("Zoo: 3 words")).to_be_visible()
    phone.get_by_label("Words to allow or ban").fill("okapi, gnu")
    button(phone, "Allow").click()
    button(phone, "Forget GNU").click()
    expect(phone.get_by_text("Zoo: 4 words")).to_be_visible()
    assert_accessible(phone)
    assert_no_scroll(phone, sideways_only=True)
    button(phone, "Use the standard dictionary").click()
    button(phone, "Use it").click()
    expect(phone.get_by_text("Parlour English")).to_be_visible()


def test_the_shared_screen_offers_other_addresses_and_sees_a_phone_get_through(devices, server):
    code = server.create_room("letters-numbers")
    tv = devices.tv()

    def add_addresses(route):
        """A server on loopback has none."""
        addresses = [
            {"home": "http://10.0.0.7:8000/", "interface": "wlan0", "kind": "wifi"},
            {"home": "http://10.8.0.2:8000/", "interface": "wg0", "kind": "vpn"},
        ]
        route.fulfill(json=server.http.get("api/network").json() | {"addresses": addresses})

    tv.route("**/api/network", add_addresses)
    tv.goto(f"{server.url}tv/{code}")
    button(tv, "Phones cannot connect?").click()
    button(tv, "VPN: 10.8.0.2").click()
    expect(tv.get_by_role("dialog").get_by_text("10.8.0.2:8000")).to_be_visible()
    expect(tv.get_by_text("Waiting for a phone")).to_be_visible()
    server.http.get(f"join/{code}", headers={"X-Forwarded-For": "10.8.0.9"})
    expect(tv.get_by_text("A phone got through")).to_be_visible()
    assert_accessible(tv)
    button(tv, "Close").click()
    assert scan(tv) == f"http://10.8.0.2:8000/join/{code}"
    tv.unroute_all(behavior="wait")
