"""A whole evening: nine phones, a television, four games and a finale."""

import pytest
from playwright.sync_api import expect

from tests.support.frames import frame, new_command_id
from tests.support.pages.camera import scan
from tests.support.pages.checks import assert_fits
from tests.support.pages.devices import (
    LAPTOP,
    SMALL_PHONE,
    ask_to_join,
    button,
    choose_from_menu,
    copied_by,
)
from tests.support.pages.letters_numbers import unscrambled
from tests.support.pages.night import hurry_to, standings_on
from tests.support.server import Server

EARLY = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal")
WOBBLE, STUDIO = "Wobble Mysteries", "Letters & Numbers"
ONE_CONUNDRUM = {"letters_rounds": 0, "numbers_rounds": 0, "seconds": 60}

_EXPOSE_SOCKET = """
    WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            window.socket = this;
        }
    };
"""


class Party:
    """Phones in a room, and a socket that watches it.

    A game's own moves go straight down a phone's socket, since its own tests tap them out.
    """

    def __init__(self, server, devices, clients):
        self.server, self._devices, self._clients = server, devices, clients
        self.code = server.create_room("letters-numbers", **ONE_CONUNDRUM)
        self.room = clients.watch(server, self.code)
        self.phones = {}

    def arrive(self, name):
        phone = self.phones[name] = self._devices.phone(size=SMALL_PHONE, plain_http=True)
        phone.add_init_script(_EXPOSE_SOCKET)
        phone.goto(f"{self.server.url}join/{self.code}")
        ask_to_join(phone, name)
        self.room.until(lambda view: name in _names(view["players"] + view["watchers"]))
        return phone

    def move(self, name, kind, **fields):
        """Make a move, and wait for the room to show it."""
        before = self.room.sync()
        command = frame("command", id=new_command_id(), command={"type": kind, **fields})
        self.phones[name].evaluate("(command) => socket.send(command)", command)
        return self.room.until(lambda view: view != before)

    def reach(self, phase):
        return self.room.until(lambda view: view["phase"] == phase)

    def win_conundrum(self, winner, host):
        self.move(winner, "buzz", text=unscrambled(self.reach("playing")["round"]))
        self.move(host, "ready")
        self.reach("over")

    def concede(self, mastermind, detective):
        view = self.reach("playing")
        while view["phase"] == "playing":
            view = self.move(mastermind if view["turn"] == "mastermind" else detective, "pass")

    def change_game(self, host, title):
        button(self.phones[host], "Change game").click()
        self.phones[host].get_by_role("dialog").get_by_role("button", name=title).click()
        self.reach("lobby")

    def restart_server(self):
        self.server.restart()
        self.room = self._clients.watch(self.server, self.code)

    @property
    def standings(self):
        rows = self.room.sync()["night"]["standings"]
        return [(row["rank"], row["name"], row["points"]) for row in rows]


def _names(people):
    return [each["name"] for each in people]


def heading(page, name):
    return page.get_by_role("heading", name=name)


def row_of(page, name):
    return page.get_by_role("list", name="Standings").get_by_role("listitem").filter(has_text=name)


@pytest.mark.slow
def test_nine_people_play_four_games_and_take_the_night_home(devices, clients, tmp_path):
    devices.expect_outage()
    with Server(tmp_path, "--public-url", "http://party.test/") as server:
        party = Party(server, devices, clients)
        tv = devices.tv(size=LAPTOP)
        tv.clock.install()
        tv.goto(f"{server.url}tv/{party.code}")
        ada, bo, *_, hal = (party.arrive(name) for name in EARLY)

        button(ada, "Start the game").click()
        party.win_conundrum("Cy", host="Ada")
        expect(bo.get_by_role("button", name="Standings")).to_contain_text("Joint 2nd tonight")
        expect(button(bo, "Finish the night")).to_have_count(0)
        hurry_to(heading(tv, "What next?"))
        party.move("Bo", "vote", game="wobble")
        offer = tv.get_by_role("list", name="Games").get_by_role("listitem").filter(has_text=WOBBLE)
        expect(offer).to_contain_text("Everyone plays")
        expect(offer).to_contain_text("1 vote")

        party.change_game("Ada", WOBBLE)
        expect(tv.locator(".leader")).to_contain_text("Cy\u2069 leads tonight, with 10 points")
        party.move("Bo", "seat", role="mastermind")
        party.move("Ada", "start")
        party.concede("Bo", "Ada")

        # The host's phone goes to sleep at the end of the third game, which a latecomer wins.
        party.change_game("Ada", STUDIO)
        party.arrive("Ida")
        party.move("Ada", "start")
        party.win_conundrum("Ida", host="Ada")
        ada.goto("about:blank")
        party.move("Hal", "leave")
        del party.phones["Hal"]
        button(bo, "Play again").click()
        party.reach("lobby")
        party.move("Bo", "start")
        party.win_conundrum("Cy", host="Bo")
        expect(button(bo, "Play again")).to_be_visible()
        ada.go_back()
        expect(button(ada, "Play again")).to_be_visible()
        expect(button(bo, "Play again")).to_have_count(0)

        standings = party.standings
        assert (standings[0][:2], len(standings)) == ((1, "Cy"), 9)
        hurry_to(heading(tv, "What next?"))
        for phone in party.phones.values():
            phone.get_by_role("button", name="Standings").click()
        for page in (tv, *party.phones.values()):
            assert standings_on(page) == standings
            expect(row_of(page, "Hal")).to_contain_text("Left")

        party.restart_server()
        assert party.standings == standings
        button(ada, "Close").click()
        choose_from_menu(ada, "Finish the night")
        for phone in party.phones.values():
            expect(heading(phone, "wins the night!")).to_contain_text("Cy")
            assert standings_on(phone) == standings
        own = party.phones["Cy"].get_by_role("region", name="Your night")
        expect(own).to_contain_text("You came 1st of 9")
        expect(own).to_contain_text("unscrambled")
        hurry_to(tv.get_by_role("link", name="Take the night home"))
        assert_fits(tv)

        link = scan(tv)
        assert copied_by(bo, "Share").endswith(f"\n{link}")
        stranger = devices.phone(link.replace("http://party.test/", server.url))
        assert standings_on(stranger) == standings
        games = stranger.get_by_role("list", name="Games").get_by_role("heading")
        expect(games).to_have_text([STUDIO, WOBBLE, STUDIO, STUDIO])
        stranger.get_by_role("link", name="Watch replay of game 2").click()
        expect(stranger).to_have_title(f"Replay of {WOBBLE} · Word Parlour")

        hal.goto(server.url)
        kept = hal.get_by_role("list", name="Your nights").get_by_role("link")
        expect(kept).to_contain_text("of 9 · 4 games")
        kept.click()
        expect(row_of(hal, "Hal")).to_contain_text("You")

        button(ada, "Keep playing").click()
        expect(heading(tv, "What next?")).to_be_visible()
        assert standings_on(tv) == standings
        expect(button(ada, "Play again")).to_be_visible()
